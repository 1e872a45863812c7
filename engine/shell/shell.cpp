#include "engine/shell/shell.h"

#include "engine/match/playback.h"
#include "engine/shell/local_round.h"
#include "engine/shell/play_scene.h"
#include "engine/shell/refereed_round.h"
#include "engine/shell/saves.h"
#include "engine/shell/title_scene.h"
#include "engine/shell/watch_scene.h"
#include "engine/ui/shapes.h"

namespace arcade {
namespace {

/// Takes the input while a request is out, so that a second tap asks for nothing twice.
class Waiting : public Node {
 public:
  using Node::Node;

  Callback<void()> then;

  bool update(float seconds) override {
    seconds_ += seconds;
    return true;
  }
  void draw(Painter& painter) const override {
    if (seconds_ < 0.25F) return;  // Most answers come sooner, and a flash would look like a fault.
    painter.fill(stage().screen().whole(), colour::ink.faded(0.5F));
    Painter spinner = painter.within({.at = stage().screen().safe.centre(), .angle = seconds_ * 6});
    draw_arc(spinner, {}, 20, 6, colour::white, 0.7F);
  }

 private:
  float seconds_ = 0;
};

Waiting& wait(Stage& stage) {
  auto& waiting = stage.open<Waiting>();
  waiting.wake();
  return waiting;
}

struct SavedMatch {
  std::unique_ptr<AnyMatch> match;
  int32_t played_ms = 0;
};

SavedMatch replay_saved(Json saved) {
  const Bytes file = from_hex(saved["replay"].text()).value_or(Bytes{});
  auto playback = Playback::open(cartridge().rulebook, file);
  if (!playback || !playback->run() || playback->match().over()) return {};
  return {playback->release(), playback->end().played_ms};
}

}  // namespace

Shell::Shell(Parent parent, std::string launch_json)
    : App(parent, std::move(launch_json)),
      outbox_(add<Outbox>()),
      jukebox_(add<Jukebox>(cartridge().look.tune)) {
  const std::string asked = launch()["mode"].text();
  const bool fixed = seeded() || !asked.empty();
  const auto mode = cartridge().info().find_mode(fixed ? asked : load_saved("mode"));
  choose_mode(mode ? *mode : 0);
  show_title();

  const std::string saved = load_saved("round");
  if (launch()["watch"]) {
    watch_run(launch()["watch"].text());
  } else if (!fixed || Json(saved)["mode"].text() == cartridge().info().modes[choice.mode].name) {
    const SavedMatch round = seeded() ? replay_saved(Json(saved)) : SavedMatch{};
    if (!seeded() || (round.match && round.match->setup() == choice)) resume_round();
  }
}

void Shell::choose_mode(int32_t mode) {
  choice =
      usual_setup(cartridge().info(), mode, parse_unsigned(launch()["seed"].text()).value_or(0));
  const std::string options = load_saved("options.", cartridge().info().modes[mode].name);
  read_settings(seeded() ? launch()["settings"] : Json(options), choice);
}

Practice Shell::practice() const {
  if (seeded() || choice != usual_setup(cartridge().info(), choice.mode)) return Practice::custom;
  const bool rankable = online() && cartridge().info().modes[choice.mode].ranking != Ranking::none;
  return rankable && !wants_practice ? Practice::no : Practice::chosen;
}

void Shell::show_title() { stage().show<TitleScene>(*this); }

void Shell::start_round() {
  if (const Phrase* conflict = cartridge().rulebook.conflict(choice)) {
    toast(*conflict);
    return;
  }
  resign_saved_round();
  const GameInfo& info = cartridge().info();
  const std::string_view mode = info.modes[choice.mode].name;
  store_saved("mode", {}, mode);
  if (practice() != Practice::no) {
    begin({choice, {}, practice()});
    return;
  }

  Node& waiting = wait(stage());
  waiting.after(4, [this] { begin({choice, {}, Practice::offline}); });
  JsonWriter body;
  body.field("game", info.id).field("mode", mode).field("revision", info.revision);
  request(waiting, host::Verb::post, "/runs", body.finish(), [this](const Reply& reply) {
    Ticket ticket{choice};
    if (reply.ok()) {
      ticket.run = reply.json()["id"].text();
      ticket.setup.seed = parse_unsigned(reply.json()["seed"].text()).value_or(0);
      read_settings(reply.json()["settings"], ticket.setup);
    } else {
      ticket.practice = reply.status == 409 ? Practice::outdated : Practice::offline;
    }
    begin(std::move(ticket));
  });
}

void Shell::begin(Ticket ticket) {
  auto& scene = stage().show<PlayScene>(*this);
  const bool ranked = ticket.practice == Practice::no;
  if (ticket.practice == Practice::offline || ticket.practice == Practice::outdated) {
    toast(practice_words(ticket.practice));
  }
  if (!ranked && !seeded()) ticket.setup.seed = stage().rng.next();
  if (cartridge().write_move && ranked &&
      cartridge().info().modes[ticket.setup.mode].ranking == Ranking::refereed) {
    scene.referee(std::move(ticket), {});
  } else {
    auto match = cartridge().rulebook.start(ticket.setup);
    scene.play(std::move(ticket), std::move(match), 0);
  }
}

bool Shell::resume_round() {
  const std::string text = load_saved("round");
  const Json saved(text);
  auto ticket = read_ticket(saved);
  SavedMatch round = replay_saved(saved);
  const bool refereed = cartridge().write_move && saved["pending"] && online();
  if (!ticket || !(round.match || refereed)) {
    if (saved) toast({"The saved round is of other rules", "存档的规则已过期，无法继续"});
    forget_round();
    return false;
  }
  choose_mode(ticket->setup.mode);
  auto& scene = stage().show<PlayScene>(*this);
  if (refereed) {
    scene.referee(std::move(*ticket), saved);
  } else {
    ticket->setup = round.match->setup();
    scene.play(std::move(*ticket), std::move(round.match), round.played_ms);
  }
  return true;
}

/// A round that makes way for another still counts for what it had reached.
void Shell::resign_saved_round() {
  const std::string text = load_saved("round");
  const auto ticket = read_ticket(Json(text));
  if (const SavedMatch round = replay_saved(Json(text)); ticket && round.match) {
    round.match->resign();
    hand_in(*ticket, round.match->outcome(), round.match->replay(round.played_ms));
  }
  forget_round();
}

bool Shell::hand_in(const Ticket& ticket, const Outcome& outcome, ByteSpan replay) {
  // First, so that the outbox has room in a storage that is nearly full.
  forget_round();
  if (!ticket.run.empty() && !replay.empty() && outcome.counts) outbox_.add(ticket.run, replay);
  return ticket.practice < Practice::custom &&
         offer_best(cartridge().info().modes[ticket.setup.mode], outcome);
}

void Shell::watch_run(std::string_view run) {
  Node& waiting = wait(stage());
  request(waiting, host::Verb::get, str("/runs/", run, "/replay"), {},
          [this, &waiting](const Reply& reply) {
            waiting.remove();
            const ByteSpan file = as_bytes(reply.body);
            watch({file.begin(), file.end()});
          });
}

void Shell::watch(Bytes replay, std::optional<Takeover> takeover) {
  if (const auto whole = replay_match(cartridge().rulebook, replay)) {
    stage().open<WatchScene>(*this, std::move(replay), **whole, takeover);
  } else {
    toast({"The replay could not be loaded", "无法加载回放"});
  }
}

void Shell::earn(std::string_view reward, Callback<void()> grant) {
  Waiting& waiting = wait(stage());
  waiting.then = grant;
  request(waiting, host::Verb::app, "reward", reward, [this, &waiting](const Reply& reply) {
    waiting.remove();
    if (reply.ok()) {
      waiting.then();
    } else {
      toast(reply.status == 403 ? Words{"Watch the whole video to earn it", "看完视频才能获得奖励"}
                                : Words{"No video is available just now", "暂时没有可观看的视频"});
    }
  });
}

void Shell::describe(JsonWriter& out) const {
  if (!view || view->removed()) return;
  view->describe(out.key("game").open('{'));
  out.close('}');
}

Words score_words(const Mode& mode, int64_t score) {
  switch (mode.unit) {
    case Unit::milliseconds:
      return {score < 60'000 ? Phrase{"{t} s", "{t} 秒"} : Phrase{"{t}", "{t}"}, score};
    case Unit::moves: return {{score == 1 ? "{} move" : "{} moves", "{} 步"}, score};
    case Unit::waves: return {{score == 1 ? "{} wave" : "{} waves", "{} 波"}, score};
    default: return {score};
  }
}

Words practice_words(Practice practice) {
  switch (practice) {
    case Practice::offline:
      return {"Practice: the server is out of reach", "练习：暂时连不上服务器"};
    case Practice::outdated:
      return {"Practice: reload to get the new version", "练习：请刷新以获取新版本"};
    case Practice::custom:
      return {"Practice: chosen seed or options", "练习：使用了指定的种子或选项"};
    case Practice::assisted: return {"Practice: played with help", "练习：使用了撤销、提示或复活"};
    default: return {"Practice: not ranked", "练习：不计入排行榜"};
  }
}

}  // namespace arcade
