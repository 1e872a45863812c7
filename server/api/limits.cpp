#include "server/api/limits.h"

#include <algorithm>

#include "server/base/secrets.h"

// An allowance is one number: the time when it will be whole again.

namespace arcade::server {
namespace {

int64_t cost_us(const Limit& limit, const Policy& policy) {
  return limit.period_ms * 1000 / (limit.count * policy.limit_scale);
}

/// Hashed, since `who` may be an address, or a password typed where the name belongs.
std::string allowance_key(const Limit& limit, std::string_view who) {
  return digest(str(limit.what, ":", who));
}

}  // namespace

void Limit::spend(Db& db, const Policy& policy, std::string_view who) const {
  const std::string key = allowance_key(*this, who);
  const int64_t now_us = now_ms() * 1000;
  const int64_t was = db.number("SELECT full_at_us FROM allowances WHERE digest = $1", {Blob{key}});
  const int64_t full_at_us = std::max(was, now_us) + cost_us(*this, policy);
  if (const int64_t wait_us = full_at_us - now_us - period_ms * 1000; wait_us > 0) {
    const int64_t seconds = wait_us / 1'000'000 + 1;
    throw Refusal{429, "rate_limited", str("too many ", what, "; wait ", seconds, " s"), seconds};
  }
  db.run(
      "INSERT INTO allowances VALUES ($1, $2) ON CONFLICT (digest) DO UPDATE SET full_at_us = $2",
      {Blob{key}, full_at_us});
}

void Limit::give_back(Db& db, const Policy& policy, std::string_view who) const {
  db.run("UPDATE allowances SET full_at_us = full_at_us - $2 WHERE digest = $1",
         {Blob{allowance_key(*this, who)}, cost_us(*this, policy)});
}

}  // namespace arcade::server
