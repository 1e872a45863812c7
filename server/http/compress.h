#pragma once

#include "server/http/message.h"

namespace arcade::server {

bool accepts(const Request& request, std::string_view coding);

/// Gzips a long body of text that was made for this request, if the client takes that.
void compress(Response& response, const Request& request);

}  // namespace arcade::server
