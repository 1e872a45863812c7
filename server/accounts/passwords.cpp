#include "server/accounts/passwords.h"

#include <array>

#include "server/api/limits.h"
#include "server/base/secrets.h"
#include "server/base/unicode.h"

namespace arcade::server {

std::string hash_new_password(std::string_view password) {
  if (!is_text(password) || count_characters(password) < 8 || count_characters(password) > 256) {
    throw Refusal{400, "weak_password", "a password has 8 to 256 characters"};
  }
  return hash_password(password);
}

std::string typed_password(const Fields& body, std::string_view field) {
  return body.text(field, 1000);
}

void with_password(Call& call, const Name& name, std::string_view password, const Refusal& wrong,
                   const std::function<void(Db&, int64_t)>& then) {
  const std::string& address = call.request.address;
  const std::array<std::pair<Limit, std::string>, 3> guesses{{
      {limits::guesses_at_name_by_address, str(address, " ", name.folded)},
      {limits::guesses_at_name, name.folded},
      {limits::guesses_by_address, address},
  }};

  // Paying first, and being repaid for a right guess, holds for guesses made all at once too.
  std::optional<Row> account;
  call.store.write([&](Db& db) {
    for (const auto& [limit, who] : guesses) limit.spend(db, call.policy, who);
    account = db.row("SELECT id, password_hash FROM players WHERE folded_name = $1 AND role > 0",
                     {name.folded});
  });
  const std::string hash = account ? account->text("password_hash") : "";
  if (!password_matches(hash, password)) throw Refusal(wrong);

  call.store.write([&](Db& db) {
    const int64_t id = account->number("id");
    // It may have been changed while we were hashing.
    if (!db.row("SELECT id FROM players WHERE id = $1 AND password_hash = $2", {id, hash})) {
      throw Refusal(wrong);
    }
    for (const auto& [limit, who] : guesses) limit.give_back(db, call.policy, who);
    then(db, id);
  });
}

}  // namespace arcade::server
