#include "engine/app/app.h"

#include "engine/host/storage.h"
#include "engine/scene/sprite.h"
#include "engine/ui/label.h"
#include "engine/ui/shapes.h"

namespace arcade {

App::App(Parent parent, std::string launch_json)
    : Node(parent), launch_(std::move(launch_json)), toasts_(add()) {
  stage().rng = {parse_unsigned(launch()["entropy"].text()).value_or(0)};
  stage().reduced_motion = static_cast<bool>(launch()["reducedMotion"]);
  stage().controls.touch = static_cast<bool>(launch()["touch"]);

  const std::string text = load_text("preferences");
  const Json saved(text);
  Json language = launch()["language"];
  if (!language) language = saved["language"] ? saved["language"] : launch()["systemLanguage"];
  stage().language = language.text().starts_with("zh") ? Language::zh : Language::en;
  stage().speaker.on = !saved["mute"];
  stage().low_power = static_cast<bool>(saved["lowPower"]);
  stage().debug = static_cast<bool>(saved["debug"]);
  music = !saved["noMusic"];
  apply_preferences();
}

void App::save_preferences() {
  JsonWriter out;
  out.field("language", stage().language == Language::zh ? "zh" : "en");
  out.field("mute", !stage().speaker.on).field("noMusic", !music);
  out.field("lowPower", stage().low_power).field("debug", stage().debug);
  store_text("preferences", out.finish());
  set_focus(focused_);
  apply_preferences();
}

void App::apply_preferences() {
  notify("power", JsonWriter().field("low", stage().low_power));
  stage().request_layout();
}

void App::notify(std::string_view type, JsonWriter fields) {
  const std::string json = fields.field("type", type).finish();
  host::notify(json.data(), json.size());
}

void App::toast(const Words& words) {
  toasts_.remove_children();
  Node& toast = toasts_.add<Drawing>([](Painter& painter) {
    draw_rounded(painter, Rect::around({}, {336, 36}), 18, colour::ink.faded(0.9F));
  });
  toast.position = stage().screen().safe.at(0.5F, 0) + Vec{0, 86};
  toast.add<Label>(words, TextStyle{.size = 14, .max_width = 312});
  toast.run(sequence(delay(3), fade_to(0, 0.3F), call([&toast] { toast.remove(); })));
}

void App::set_focus(bool focused) {
  set_music(music && focused && touched_);
  if (std::exchange(focused_, focused) == focused) return;
  stage().controls.release_all(stage().top());
  stage().bus.publish(Focus{focused});
}

void App::note_gesture() {
  touched_ = true;
  set_focus(true);
}

}  // namespace arcade
