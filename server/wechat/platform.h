#pragma once

#include <string>
#include <string_view>

#include "server/api/call.h"

// Calls to WeChat's own API. Their addresses hold the secret and their answers the session key, so
// neither ever goes into a refusal or the log. Each refuses the request if it fails.

namespace arcade::server {

/// Whose single-use code from `wx.login` this is.
std::string openid_for_code(const WechatOptions& options, std::string_view code);

/// Refuses a name that WeChat's content check does not pass.
void require_fit_name(const WechatOptions& options, std::string_view openid, std::string_view name);

}  // namespace arcade::server
