#pragma once

#include <string>

#include "engine/assets/requests.h"

namespace arcade {

/// Published for each try at handing in a run.
struct Verdict {
  enum class Kind : uint8_t { verified, delayed, refused };

  std::string_view run;
  Kind kind;
  int32_t rank = 0;  ///< Of the player's best, or 0 if the board does not take this result.
};

/// Keeps each finished ranked round on the device until the server has judged it.
class Outbox : public Node {
 public:
  /// Starts on what earlier pages left.
  explicit Outbox(Parent parent);

  void add(std::string_view run, ByteSpan replay);

 private:
  /// Tries now, if anything is waiting.
  void flush();
  /// Stores the list with `run` taken out, and put back at the front if `replay` is given.
  void rewrite(std::string_view run, std::string_view replay);
  void receive(const Reply& reply);

  std::string unstored_;  // The list, while storage refuses it.
  std::string sending_;
  float retry_seconds_ = 2;
};

}  // namespace arcade
