#pragma once

#include "server/api/call.h"
#include "server/embedded/files.h"

namespace arcade::server {

/// Null if the build left no such file.
const SiteFile* find_site_file(std::string_view path);
/// Refuses a file that the build did not leave.
const SiteFile& site_file(std::string_view path);

std::string_view content_type_of(std::string_view path);

/// The file at `/assets/<hash>/...`, in the smallest form that the client takes.
Response get_asset(Call& call);

}  // namespace arcade::server
