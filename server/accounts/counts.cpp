#include "server/accounts/counts.h"

#include "engine/core/text.h"

namespace arcade::server {

void add_to_total(Db& db, std::string_view name, int64_t count) {
  db.run(
      "INSERT INTO totals VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET count = totals.count + "
      "$2",
      {name, count});
}

void count_replies(Db& db, CommentsWith comments, int sign) {
  for (const Row& thread :
       db.rows(str("SELECT c.parent, count(*) AS replies FROM comments c"
                   " JOIN players p ON p.id = c.player WHERE c.hidden = 0 AND p.banned = 0 AND c.",
                   comments.column, " = $1 GROUP BY c.parent"),
               {comments.value})) {
    db.run("UPDATE comments SET reply_count = reply_count + $2 WHERE id = $1",
           {thread.number("parent"), sign * thread.number("replies")});
  }
}

void recounting_replies(Db& db, CommentsWith comments, const std::function<void()>& change) {
  count_replies(db, comments, -1);
  change();
  count_replies(db, comments, 1);
}

void erase_comments(Db& db, CommentsWith comments) {
  count_replies(db, comments, -1);
  const std::string chosen = str(" FROM comments WHERE ", comments.column, " = $1");
  for (const std::string& doomed :
       {str(" FROM comments WHERE parent IN (SELECT id", chosen, ")"), chosen}) {
    add_to_total(db, "comments", -db.number("SELECT count(*)" + doomed, {comments.value}));
    db.run("DELETE" + doomed, {comments.value});
  }
}

}  // namespace arcade::server
