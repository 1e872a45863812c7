#pragma once

#include "server/api/call.h"

namespace arcade::server {

/// No inline script or style, nothing from another origin, and no frame but our own.
constexpr std::string_view page_policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";

Response html_response(std::string html, std::string_view policy = page_policy);
std::string html_text(std::string_view text);

/// A refusal for a person who has followed a link.
Response notice_page(const Refusal& refusal);

Routes page_routes();

}  // namespace arcade::server
