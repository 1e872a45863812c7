#include "engine/shell/ranking_dialog.h"

#include <array>

#include "engine/ui/shapes.h"

namespace arcade {
namespace {

struct Period {
  const char* name;
  Phrase title;
};
constexpr std::array<Period, 3> periods{
    {{"all", {"All time", "总榜"}}, {"week", {"This week", "本周"}}, {"day", {"Today", "今日"}}}};

constexpr float entry_height = 46;
constexpr Vec list_size{Dialog::row_width, 7.5F * entry_height};

struct Entry {
  int32_t rank = 0;
  int64_t score = 0;
  std::string name;
  std::string run;
};

Entry read_entry(Json entry) {
  return {static_cast<int32_t>(entry["rank"].integer()), entry["score"].integer(),
          entry["name"].text(), entry["run"].text()};
}

/// The top of one board, which scrolls, over the player's own row, which stays.
class EntryList : public Node {
 public:
  EntryList(Parent parent, Shell& shell, const Mode& mode, std::string_view period)
      : Node(parent), shell_(shell), mode_(mode) {
    name = "entries";
    size = list_size;
    takes_pointer = true;
    const std::string board = str("/boards/", cartridge().info().id, "/", mode.name);
    request(*this, host::Verb::get, str(board, "?limit=50&period=", period), {},
            [this](const Reply& reply) {
              for (const Json entry : reply.json()["entries"])
                entries_.push_back(read_entry(entry));
              notice_ = reply.ok()
                            ? Words{"Nobody yet. Be the first!", "还没有人上榜，快来抢第一！"}
                            : Words{"The ranking could not be loaded", "无法加载排行榜"};
            });
    request(*this, host::Verb::get, str(board, "/me?period=", period), {},
            [this](const Reply& reply) { mine_ = read_entry(reply.json()); });
  }

  void draw(Painter& painter) const override {
    const Rect top = scrolling_box();
    if (entries_.empty()) {
      painter.text(notice_, top.centre(),
                   {.size = 15, .colour = colour::faint_ink, .max_width = size.x});
    }
    painter.clipped(top, [&] {
      Rect rest = top.moved({0, -scroll_});
      for (const Entry& entry : entries_) {
        const Rect row = rest.cut_top(entry_height);
        if (row.bottom() > top.y && row.y < top.bottom()) draw_entry(painter, entry, row);
      }
    });
    if (mine_.rank > 0) draw_entry(painter, mine_, box().cut_bottom(entry_height));
  }

  bool on_pointer(const Pointer& pointer) override {
    using Phase = Pointer::Phase;
    const Rect top = scrolling_box();
    if (pointer.phase == Phase::down) dragged_ = false;
    if (pointer.phase == Phase::move) dragged_ |= length(pointer.at - pointer.start) > 8;
    const float longest =
        std::max(0.F, (static_cast<float>(entries_.size()) * entry_height) - top.height);
    scroll_ = std::clamp(scroll_ + pointer.wheel - pointer.step.y, 0.F, longest);
    if (pointer.phase != Phase::up || dragged_) return true;

    const auto row =
        static_cast<size_t>(std::max(0.F, pointer.at.y - top.y + scroll_) / entry_height);
    if (pointer.at.y > top.bottom()) {
      if (mine_.rank > 0) shell_.watch_run(mine_.run);
    } else if (row < entries_.size()) {
      shell_.watch_run(entries_[row].run);
    }
    return true;
  }

 private:
  Rect scrolling_box() const {
    return box().cut_top(size.y - (mine_.rank > 0 ? entry_height + 6 : 0));
  }

  void draw_entry(Painter& painter, const Entry& entry, Rect row) const {
    static constexpr std::array medals{rgb(0xf5b50f), rgb(0x9aa7c4), rgb(0xdb8a4d)};
    row.height -= 4;
    draw_rounded(painter, row, 12, entry.run == mine_.run ? rgb(0xffe18a) : colour::sand);
    const Vec badge = row.cut_left(46).centre();
    const bool medal = entry.rank >= 1 && entry.rank <= 3;
    if (medal) draw_disc(painter, badge, 15, medals[entry.rank - 1]);
    painter.text(entry.rank, badge,
                 {.colour = medal ? colour::white : colour::faint_ink, .max_width = 40});
    painter.draw(kit::play, {row.cut_right(30).centre(), {0.6F, 0.6F}, 0, colour::faint_ink});

    TextStyle style{15, colour::ink, colour::none, Align::right, 90};
    const float score_width = painter.text(score_words(mode_, entry.score), row.at(1, 0.5F), style);
    style = {15, colour::ink, colour::none, Align::left, row.width - score_width - 8, false};
    if (&entry == &mine_) {
      painter.text({"You", "我"}, row.at(0, 0.5F), style);
    } else {
      painter.plain_text(entry.name, row.at(0, 0.5F), style);
    }
  }

  Shell& shell_;
  const Mode& mode_;
  std::vector<Entry> entries_;
  Entry mine_;
  Words notice_{"Loading…", "加载中…"};
  float scroll_ = 0;
  bool dragged_ = false;
};

}  // namespace

RankingDialog::RankingDialog(Parent parent, Shell& shell, int32_t mode)
    : Dialog(parent, cartridge().info().modes[mode].title),
      shell_(shell),
      mode_(cartridge().info().modes[mode]),
      tabs_(button_row()),
      holder_(rows().add()) {
  for (size_t index = 0; index < periods.size(); ++index) {
    button(tabs_, {.name = periods[index].name, .words = periods[index].title, .size = {88, 40}},
           [this, index] { show_period(index); });
  }
  holder_.size = list_size;
  rows().add<Label>(Words{"Every score is verified by replay", "所有成绩均经回放验证"},
                    TextStyle{.size = 12, .colour = colour::faint_ink, .bold = false});
  show_period(0);
}

void RankingDialog::show_period(size_t period) {
  for (Node* tab : tabs_.children()) {
    static_cast<Button*>(tab)->look.colour =
        tab == tabs_.children()[period] ? colour::blue : rgb(0xa79fbd);
  }
  holder_.remove_children();
  holder_.add<EntryList>(shell_, mode_, periods[period].name);
}

}  // namespace arcade
