#pragma once

#include <array>

#include "engine/match/game_info.h"
#include "rules/deal.h"

namespace arcade::minesweeper {

/// Each `min_bbbv` turns away the easiest 1% of its level. The README has the measurement.
inline constexpr std::array<Level, 10> levels{{
    {.size = {9, 9}, .mines = 10, .min_bbbv = 6},
    {.size = {16, 16}, .mines = 40, .min_bbbv = 40},
    {.size = {22, 22}, .mines = 100, .min_bbbv = 131},
    {.size = {25, 25}, .mines = 200, .min_bbbv = 267},
    {.size = {30, 16}, .mines = 99, .min_bbbv = 129},
    {.size = {9, 9}, .mines = 10, .min_bbbv = 6, .no_guess = true},
    {.size = {16, 16}, .mines = 40, .min_bbbv = 39, .no_guess = true},
    {.size = {22, 22}, .mines = 100, .min_bbbv = 126, .no_guess = true},
    {.size = {25, 25}, .mines = 200, .min_bbbv = 228, .no_guess = true},
    {.size = {30, 16}, .mines = 99, .min_bbbv = 124, .no_guess = true},
}};

inline constexpr std::array<Phrase, 2> first_reveal_choices{{
    {"An opening", "必开一片"},
    {"Safe cell only", "只保一格"},
}};

inline constexpr std::array<Phrase, 2> off_and_on{{{"Off", "关"}, {"On", "开"}}};

inline constexpr Setting safe_cell_only{.name = "safe_cell_only",
                                        .title = {"First reveal", "第一下"},
                                        .max = 1,
                                        .chooser = Chooser::player,
                                        .choices = first_reveal_choices};

inline constexpr std::array level_settings{safe_cell_only};

inline constexpr std::array<Setting, 5> custom_settings{{
    {"width", {"Width", "宽"}, 12, min_side, max_side, Chooser::player},
    {"height", {"Height", "高"}, 16, min_side, max_side, Chooser::player},
    {"mines", {"Mines", "雷数"}, 30, 1, max_cells - 9, Chooser::player},
    safe_cell_only,
    {"no_guess", {"No guessing", "无猜"}, 0, 0, 1, Chooser::player, off_and_on},
}};

constexpr Mode race(std::string_view name, Phrase title, Phrase blurb,
                    std::span<const Setting> settings = {}, Ranking ranking = Ranking::refereed) {
  return {name, title, blurb, Best::lowest, Unit::milliseconds, ranking, settings};
}

inline constexpr Phrase logic_alone{"Logic alone clears it", "全靠推理，不用猜"};

/// In the order of `levels`, and then the custom board.
inline constexpr std::array modes{
    race("beginner", {"Beginner", "初级"}, {"9 × 9, 10 mines", "9 × 9，10 颗雷"}, level_settings),
    race("intermediate", {"Intermediate", "中级"}, {"16 × 16, 40 mines", "16 × 16，40 颗雷"},
         level_settings),
    race("advanced", {"Advanced", "高级"}, {"22 × 22, 100 mines", "22 × 22，100 颗雷"},
         level_settings),
    race("hell", {"Hell", "地狱"}, {"25 × 25, 200 mines", "25 × 25，200 颗雷"}, level_settings),
    race("expert", {"Expert", "专家"}, {"30 × 16, 99 mines", "30 × 16，99 颗雷"}, level_settings),
    race("beginner-no-guess", {"Beginner, no guessing", "初级无猜"}, logic_alone),
    race("intermediate-no-guess", {"Intermediate, no guessing", "中级无猜"}, logic_alone),
    race("advanced-no-guess", {"Advanced, no guessing", "高级无猜"}, logic_alone),
    race("hell-no-guess", {"Hell, no guessing", "地狱无猜"}, logic_alone),
    race("expert-no-guess", {"Expert, no guessing", "专家无猜"}, logic_alone),
    race("custom", {"Custom", "自定义"}, {"Your own size and mines", "大小和雷数由你定"},
         custom_settings, Ranking::none),
};

}  // namespace arcade::minesweeper
