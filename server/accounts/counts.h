#pragma once

#include <functional>

#include "server/store/db.h"

// Counts that are kept as rows come and go, since counting the rows takes ever longer. All of these
// need a write.

namespace arcade::server {

/// `name` is `players`, `accounts` or `comments`.
void add_to_total(Db& db, std::string_view name, int64_t count);

/// Some comments: those whose `column`, which is `id` or `player`, has this value.
struct CommentsWith {
  std::string_view column;
  int64_t value;
};

/// Keeps each thread's `reply_count` right across a change to whether the comments can be seen.
void recounting_replies(Db& db, CommentsWith comments, const std::function<void()>& change);
/// Adds those that are replies, and can be seen, to their threads' counts. -1 takes them off.
void count_replies(Db& db, CommentsWith comments, int sign);
/// With their replies.
void erase_comments(Db& db, CommentsWith comments);

}  // namespace arcade::server
