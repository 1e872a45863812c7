#pragma once

#include "server/api/listing.h"

namespace arcade::server {

/// As `c`, with their authors `p`, and the votes that `reader` has cast.
Listing comments_listing(int64_t reader);

Refusal unknown_comment();

/// With these of its replies.
void write_comment(JsonWriter& out, const Row& comment, const Rows& replies = {});

Routes comment_routes();

}  // namespace arcade::server
