#include "server/wechat/platform.h"

#include <curl/curl.h>

#include <memory>
#include <mutex>

#include "engine/core/json_reader.h"
#include "server/base/clock.h"
#include "server/base/log.h"

namespace arcade::server {
namespace {

constexpr long timeout_ms = 3000;
constexpr size_t max_answer_bytes = size_t{64} << 10;

Refusal unavailable(std::string_view cause) {
  log_error("wechat_unavailable", {{"cause", cause}});
  return {503, "wechat_unavailable", "WeChat cannot be reached just now", 2};
}

std::string escaped(std::string_view text) {
  const std::unique_ptr<char, void (*)(void*)> out(
      curl_easy_escape(nullptr, std::string(text).c_str(), 0), curl_free);
  return out.get();
}

size_t collect(char* data, size_t /*one*/, size_t size, void* answer) {
  auto& text = *static_cast<std::string*>(answer);
  return text.append(data, size).size() > max_answer_bytes ? 0 : size;
}

/// A POST if there is a body. WeChat's errors come with status 200, as JSON of any content type.
std::string fetch(const WechatOptions& options, std::string_view path,
                  const std::string& body = {}) {
  const std::unique_ptr<CURL, void (*)(CURL*)> curl(curl_easy_init(), curl_easy_cleanup);
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(
      curl_slist_append(nullptr, "Content-Type: application/json"), curl_slist_free_all);
  std::string answer;
  curl_easy_setopt(curl.get(), CURLOPT_URL, str(options.api, path).c_str());
  curl_easy_setopt(curl.get(), CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl.get(), CURLOPT_TIMEOUT_MS, timeout_ms);
  curl_easy_setopt(curl.get(), CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl.get(), CURLOPT_FAILONERROR, 1L);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, collect);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEDATA, &answer);
  if (!body.empty()) curl_easy_setopt(curl.get(), CURLOPT_POSTFIELDS, body.c_str());
  if (const CURLcode code = curl_easy_perform(curl.get()); code != CURLE_OK) {
    throw unavailable(curl_easy_strerror(code));
  }
  return answer;
}

Refusal refusal_for(Json answer) {
  switch (const int64_t code = answer["errcode"].integer()) {
    case 40029:
    case 40163: return {401, "bad_wechat_code", "the code is wrong, used or expired"};
    case 40226: return {403, "wechat_blocked", "WeChat has blocked this user"};
    case 45011: return {429, "rate_limited", "WeChat asks for a pause", 60};
    case 40013:
    case 40125: return unavailable("it refuses this server's AppID or secret");
    default: return unavailable(str("error ", code));
  }
}

/// A stable token is the same for every server, so none of them ends another's by asking.
std::string access_token(const WechatOptions& options, bool renew) {
  static std::mutex mutex;
  static std::string token;
  static int64_t expires_at = 0;
  const std::scoped_lock lock(mutex);
  if (!renew && now_ms() < expires_at) return token;

  JsonWriter body;
  body.field("grant_type", "client_credential");
  body.field("appid", options.app_id).field("secret", options.secret);
  const std::string text = fetch(options, "/cgi-bin/stable_token", body.finish());
  const Json answer(text);
  if (!answer["access_token"]) throw refusal_for(answer);
  expires_at = now_ms() + (answer["expires_in"].integer() * second_ms) - minute_ms;
  return token = answer["access_token"].text();
}

}  // namespace

std::string openid_for_code(const WechatOptions& options, std::string_view code) {
  const std::string text =
      fetch(options,
            str("/sns/jscode2session?grant_type=authorization_code&appid=", escaped(options.app_id),
                "&secret=", escaped(options.secret), "&js_code=", escaped(code)));
  std::string openid = Json(text)["openid"].text();
  if (openid.empty()) throw refusal_for(Json(text));
  return openid;
}

void require_fit_name(const WechatOptions& options, std::string_view openid,
                      std::string_view name) {
  constexpr int profile_scene = 1;
  JsonWriter body;
  body.field("openid", openid)
      .field("version", 2)
      .field("scene", profile_scene)
      .field("content", name);
  const auto check = [&](bool renew) {
    const std::string token = escaped(access_token(options, renew));
    return fetch(options, "/wxa/game/content_spam/msg_sec_check?access_token=" + token,
                 body.finish());
  };
  std::string text = check(false);
  const int64_t code = Json(text)["errcode"].integer();
  if (code == 40001 || code == 42001)
    text = check(true);  // The token was withdrawn, or has expired.

  const std::string verdict = Json(text)["result"]["suggest"].text();
  if (verdict.empty()) throw refusal_for(Json(text));
  if (verdict != "pass")
    throw Refusal{400, "blocked_word", "WeChat's content check refuses this name"};
}

}  // namespace arcade::server
