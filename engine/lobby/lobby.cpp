#include "engine/lobby/lobby.h"

#include "engine/lobby/account_dialog.h"
#include "engine/lobby/shelf.h"
#include "engine/scene/sprite.h"
#include "engine/ui/menu.h"
#include "engine/ui/shapes.h"

namespace arcade {
namespace {

class Download : public Dialog {
 public:
  Download(Parent parent, Json game) : Dialog(parent, {"Loading", "加载中"}), game_(game) {
    name = "download";
    rows()
        .add<Drawing>([this](Painter& painter) {
          painter.plain_text(title_of(game_, stage()), {0, -18}, {20, colour::ink});
          draw_meter(painter, Rect::around({0, 18}, {row_width, 22}), share_, colour::green);
        })
        .size = {row_width, 76};
    retry_ = &wide_button(
        {"retry", {"It failed. Try again", "加载失败，重试"}, &kit::again, colour::orange},
        [this] { poll(); });
    poll();
  }

 private:
  /// Each answer is more progress (202), the end, or a failure.
  void poll() {
    show_retry(false);
    request(*this, host::Verb::app, "download", game_["id"].text(), [this](const Reply& reply) {
      if (reply.status == 202) {
        share_ = static_cast<float>(reply.json().integer()) / 100;
        poll();
      } else if (reply.ok()) {
        App::notify("open", JsonWriter().field("game", game_["id"].text()));
      } else {
        show_retry(true);
      }
    });
  }

  void show_retry(bool shown) {
    retry_->visible = shown;
    stage().request_layout();
  }

  Json game_;
  float share_ = 0;
  Button* retry_;
};

class Hall : public Node {
 public:
  Hall(Parent parent, Lobby& lobby) : Node(parent), shelf_(add<Shelf>(lobby)) {
    name = "lobby";
    if (!lobby.online()) return;
    account_ =
        &add<Button>(ButtonLook{"account", {"Me", "我的"}, nullptr, colour::violet, {64, 44}},
                     [&lobby] { lobby.stage().open<AccountDialog>(lobby); });
  }

  void layout(const Screen& screen) override {
    Rect area = screen.safe;
    const Rect head = area.cut_top(64);
    area.height = screen.size.y - area.y;
    shelf_.position = area.centre();
    shelf_.size = area.size();
    if (account_) account_->position = head.at(1, 0.5F) - Vec{46, 0};
  }

  void draw(Painter& painter) const override {
    const Screen& screen = stage().screen();
    painter.gradient(screen.whole(), rgb(0x3b1f8f), rgb(0xe0669f));
    painter.text({"Pocket Arcade", "口袋街机"}, screen.safe.at(0, 0) + Vec{16, 32},
                 {32, colour::gold, colour::ink, Align::left, 250});
  }

 private:
  Shelf& shelf_;
  Button* account_ = nullptr;
};

}  // namespace

Lobby::Lobby(Parent parent, std::string launch_json) : App(parent, std::move(launch_json)) {
  stage().show<Hall>(*this);
  for (const Json game : launch()["games"]) {
    if (game["id"].text() == launch()["open"].text()) open(game);
  }
  if (launch()["crashed"]) toast({"The game stopped unexpectedly", "游戏意外停止"});
}

void Lobby::open(Json game) { stage().open<Download>(game); }

std::string title_of(Json game, const Stage& stage) {
  return game[stage.language == Language::zh ? "zh" : "en"].text();
}

App& start_app(Node& root, std::string launch) { return root.add<Lobby>(std::move(launch)); }

}  // namespace arcade
