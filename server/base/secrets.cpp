#include "server/base/secrets.h"

#include <sodium.h>

#include <array>
#include <stdexcept>

#include "engine/core/text.h"
#include "server/base/unicode.h"

namespace arcade::server {
namespace {

constexpr int argon2_passes = 2;
constexpr size_t argon2_bytes = size_t{19} << 20;

std::string encode(std::string_view bytes, int variant) {
  std::string text(sodium_base64_encoded_len(bytes.size(), variant), '\0');
  sodium_bin2base64(text.data(), text.size(), as_bytes(bytes).data(), bytes.size(), variant);
  text.pop_back();
  return text;
}

}  // namespace

void start_secrets() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

uint64_t random_number() {
  uint64_t number = 0;
  randombytes_buf(&number, sizeof number);
  return number;
}

std::string random_token(size_t bytes) {
  std::string token(bytes, '\0');
  randombytes_buf(token.data(), token.size());
  return encode(token, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

std::string sha256(std::string_view bytes) {
  std::array<uint8_t, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), as_bytes(bytes).data(), bytes.size());
  return std::string(as_text(hash));
}

std::string digest(std::string_view token) { return sha256(token).substr(0, 16); }

// Passwords are composed first, since keyboards differ in how they send an accented letter.

std::string hash_password(std::string_view password) {
  const std::string text = composed(password);
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), text.data(), text.size(), argon2_passes, argon2_bytes,
                            crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::bad_alloc();
  }
  return hash.data();
}

bool password_matches(const std::string& hash, std::string_view password) {
  if (hash.empty()) {
    hash_password(password);
    return false;
  }
  const std::string text = composed(password);
  return crypto_pwhash_str_verify(hash.c_str(), text.data(), text.size()) == 0;
}

std::string to_base64(std::string_view bytes) {
  return encode(bytes, sodium_base64_VARIANT_ORIGINAL);
}

}  // namespace arcade::server
