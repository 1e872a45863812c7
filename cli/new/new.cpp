#include "cli/new/new.h"

#include <cctype>
#include <filesystem>

#include "cli/commands/files.h"
#include "cli/new/starter.h"
#include "engine/match/replay.h"
#include "server/base/strings.h"

namespace arcade::cli {
namespace {

namespace fs = std::filesystem;
using server::replaced;

constexpr size_t max_id_length = 24;

/// An id goes into addresses, file names and a namespace, so it keeps to what all of them take.
bool is_id(std::string_view id) {
  return !id.empty() && id.size() <= max_id_length &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos &&
         str("-", id, "-").find("--") == std::string::npos;
}

std::string title_of(const std::string& id) {
  std::string title = replaced(id, "-", " ");
  for (char before = ' '; char& letter : title) {
    if (before == ' ') letter = static_cast<char>(std::toupper(letter));
    before = letter;
  }
  return title;
}

std::string renamed_source(std::string_view source, const std::string& id) {
  // With the prefix, no id is a keyword or one of the engine's names. The namespace is set aside
  // first, since an id may itself hold "starter".
  std::string text = replaced(std::string(source), "arcade::starter", "arcade::{{name}}");
  text = replaced(replaced(text, "starter", id), "Starter", title_of(id));
  return replaced(text, "{{name}}", "game_" + replaced(id, "-", "_"));
}

/// A replay names its game, under a checksum.
std::string renamed_replay(std::string_view file, const std::string& id) {
  ReplayReader reader = *ReplayReader::open(as_bytes(file));
  ReplayHeader header = reader.header();
  header.game = id;
  for (ReplayWriter writer(header);;) {
    const Record record = *reader.next();
    if (record.kind == Record::Kind::end) return std::string(as_text(writer.file(record)));
    writer.write(record);
  }
}

Status write_game(const std::string& id) {
  for (const auto& [name, content] : starter_files()) {
    const fs::path path = fs::path(id) / name;
    const std::string renamed =
        name.ends_with(".replay") ? renamed_replay(content, id) : renamed_source(content, id);
    fs::create_directories(path.parent_path());
    if (const Status written = write_file(path, as_bytes(renamed)); !written) return written;
    if (content.starts_with("#!")) {
      fs::permissions(path, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                      fs::perm_options::add);
    }
  }
  return Ok{};
}

}  // namespace

Result<std::string> new_game(const std::string& id) {
  if (!is_id(id)) {
    return Error{"invalid_id", str("'", id, "' cannot be a game's id: use up to ", max_id_length,
                                   " lower-case letters and digits, with single hyphens between "
                                   "words, such as cake-tower")};
  }
  std::error_code error;
  if (!fs::create_directory(id, error)) {
    const bool exists = !error || error == std::errc::file_exists;
    return in_file(id, {"file_error", exists ? "this exists already; move it, or choose another id"
                                             : error.message()});
  }
  if (const Status written = write_game(id); !written) {
    fs::remove_all(id);
    return written.error();
  }
  return str("Made ", title_of(id), ". To play it while you change it:\n\n  cd ", id,
             "\n  ./dev run --watch\n\n",
             "That needs the kit: the package pocket-arcade-dev, or the tarball's bin on PATH.\n"
             "The game's README.md says what is where.");
}

}  // namespace arcade::cli
