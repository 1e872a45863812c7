#pragma once

#include <array>
#include <span>

#include "art.h"
#include "rules/rules.h"

namespace arcade::gomoku {

enum class Mood : uint8_t { greeting, calm, thinking, threatening, worried, won, lost, drew };

/// The computer's face and voice at one level.
struct Character {
  Phrase name;
  Phrase beaten;  ///< This and the next sum up a result.
  Phrase victorious;
  std::span<const Picture> frames;
  std::array<Phrase, 8> says;  ///< In the order of `Mood`.
};

/// In the order of `Rival`.
inline constexpr std::array<Character, 4> characters{{
    {{"Chick", "小鸡"},
     {"You beat Chick. Panda is next.", "你战胜了小鸡，去挑战熊猫吧。"},
     {"Chick wins this time.", "这一盘小鸡赢了。"},
     art::chick,
     {{{"I only hatched today!", "我今天才破壳呢！"},
       {"This one looks nice!", "下这里好看！"},
       {"Um… um…", "唔……唔……"},
       {"Look what I made!", "看我连起来啦！"},
       {"Eep!", "哎呀！"},
       {"I won? I won!", "我赢啦？我赢啦！"},
       {"Wow, teach me that!", "好厉害，教教我！"},
       {"No room left!", "没地方下啦！"}}}},
    {{"Panda", "熊猫"},
     {"You beat Panda. Fox waits in Options.", "你战胜了熊猫，狐狸在“选项”里等你。"},
     {"Panda wins. Chick, in Options, is gentler.", "熊猫赢了，可在“选项”里找小鸡练手。"},
     art::panda,
     {{{"A game before lunch?", "吃竹子前来一盘？"},
       {"Take your time.", "不急，慢慢想。"},
       {"Munch, munch…", "嚼嚼，想想……"},
       {"Mind your step.", "当心哦。"},
       {"Oh, my bamboo!", "哎哟，我的竹子！"},
       {"Now for a nap.", "承让，该午睡了。"},
       {"Well played, friend.", "下得好，我服了。"},
       {"Let's share the bamboo.", "竹子一人一半吧。"}}}},
    {{"Fox", "狐狸"},
     {"You beat Fox. Only Dragon is left.", "你战胜了狐狸，只剩神龙了。"},
     {"Fox wins this time.", "这一盘狐狸赢了。"},
     art::fox,
     {{{"I never set traps.", "我可从不设陷阱。"},
       {"Nothing to see here.", "随手一下而已。"},
       {"Let me scheme…", "容我盘算一下……"},
       {"Heh heh heh.", "嘿嘿嘿。"},
       {"That's my trick!", "这是我的招数！"},
       {"Well, one small trap.", "就一个小陷阱嘛。"},
       {"Outfoxed!", "居然比我还狡猾！"},
       {"Slippery, aren't you?", "你还真难缠。"}}}},
    {{"Dragon", "神龙"},
     {"You beat Dragon!", "你战胜了神龙！"},
     {"Dragon wins this time.", "这一盘神龙赢了。"},
     art::dragon,
     {{{"Show me, young one.", "年轻人，出招吧。"},
       {"The clouds drift on.", "云卷云舒。"},
       {"I am reading ahead…", "待我推演一番……"},
       {"The storm gathers.", "风雨欲来。"},
       {"A bold stroke.", "好胆识。"},
       {"Come back stronger.", "回去再练练吧。"},
       {"A new master rises!", "后生可畏！"},
       {"A worthy equal.", "棋逢对手。"}}}},
}};

}  // namespace arcade::gomoku
