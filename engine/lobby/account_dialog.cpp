#include "engine/lobby/account_dialog.h"

#include "engine/scene/sprite.h"

namespace arcade {
namespace {

Words explain(const Reply& reply) {
  const std::string code = reply.json()["code"].text();
  if (reply.ok()) return {"Done", "已完成"};
  if (code == "bad_link_code") return {"That code is wrong or has expired", "关联码有误或已过期"};
  if (code == "already_linked") return {"You are linked to an account already", "你已经关联了账号"};
  if (code == "name_taken") return {"That name is taken", "这个名字已被使用"};
  if (code == "rate_limited") return {"Too many tries; wait a while", "尝试次数过多，请稍后再试"};
  if (reply.temporary()) return {"The server is out of reach", "暂时连不上服务器"};
  return {"That name cannot be used", "不能使用这个名字"};
}

}  // namespace

AccountDialog::AccountDialog(Parent parent, App& app) : Dialog(parent, {"Me", "我的"}), app_(app) {
  rows()
      .add<Drawing>([this](Painter& painter) {
        painter.plain_text(player_name_, {},
                           {.size = 22, .colour = colour::ink, .max_width = row_width});
      })
      .size = {row_width, 36};
  wide_button({"rename", {"Change my name", "修改名字"}},
              [this] { ask({"Your name", "你的名字"}, "/wechat/name", "name"); });
  wide_button({"link", {"Link a web account", "关联网页账号"}, nullptr, colour::violet},
              [this] { ask({"The code", "关联码"}, "/wechat/link", "code"); });
  paragraph(
      {"Your profile on the web site gives a code. Your results here then move to that account.",
       "在网站的个人页面获取关联码。关联后，这里的成绩会并入该账号。"});
  load_name();
}

void AccountDialog::load_name() {
  request(*this, host::Verb::get, "/me", {}, [this](const Reply& reply) {
    if (const Json player = reply.json()["player"]) player_name_ = player["name"].text();
  });
}

void AccountDialog::ask(const Words& question, const char* path, const char* field) {
  Words::Buffer buffer;
  request(*this, host::Verb::app, "ask", question.in(stage().language, buffer),
          [this, path, field](const Reply& typed) {
            if (!typed.ok()) return;
            request(*this, host::Verb::post, path, JsonWriter().field(field, typed.body).finish(),
                    [this](const Reply& reply) {
                      app_.toast(explain(reply));
                      load_name();
                    });
          });
}

}  // namespace arcade
