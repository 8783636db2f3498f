#pragma once

// The fixed sentences that explain the panels.

#include <array>

namespace waiter::ui::captions {

inline constexpr auto welcome =
    "This robot waiter has feelings about how its errand is going. Click the floor to block its "
    "way, watch its face, and then open Why.";
inline constexpr auto veil = "What the waiter feels is hidden until you have answered the task.";
inline constexpr auto errand =
    "These are the dials. They last as long as the situation does. The face shows the marked line.";
inline constexpr auto reactions =
    "Each answers one piece of news, and soon fades. They follow the OCC model, of Ortony, Clore "
    "and Collins.";
inline constexpr auto pad = "PAD sums up all that it feels, on three scales";
inline constexpr std::array pad_axes{"How good or bad it feels", "How stirred up or calm it is",
                                     "How far it feels in control"};
inline constexpr auto pad_plane =
    "PAD stands for pleasure, arousal and dominance: how good it feels, how stirred up, and how "
    "far in control. The circle is the waiter, and the line its trail in this round. ▲ is dominant "
    "and ▼ submissive: the larger, the more so. With a personality, ◆ is its mood, tied to its "
    "usual one. Bold names are on the dials, and grey ones are passing reactions.";
inline constexpr auto timeline =
    "○ served   ✕ lost   ⚡ harmed   ♥ helped   ▲ your click   ▪ other change";
inline constexpr auto rules = "The first rule that is true, and whose action is possible, wins.";
inline constexpr auto no_rules =
    "With no rules, the waiter takes the shortest open way, or waits for one.";
inline constexpr auto variables =
    "They are worked out in order after each step, and last from round to round.";
inline constexpr auto grammar =
    "A rule sees the feelings of the step before. True is 1 and false is 0. Write + - * / ^, "
    "comparisons, and, or, not, a ? b : c, min, max, abs, sqrt, exp, log, tanh, sign and clamp(x, "
    "low, high).";
inline constexpr auto tools = "Start and Table move the nearest one, and Floor takes one away.";

}  // namespace waiter::ui::captions
