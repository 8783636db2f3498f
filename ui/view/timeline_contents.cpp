#include "ui/view/timeline_contents.hpp"

#include <algorithm>

#include "ui/view/words.hpp"

namespace waiter::ui {
namespace {

using art::Palette;

// The first entries on offer. Each later one is a single field.
constexpr auto pairs = "Four pairs";
constexpr auto pad = "PAD";
constexpr auto likings = "Likings";
constexpr auto feelings_for_others = "Feelings about others";
constexpr auto own_emotions = "Its own emotions";

std::vector<const Field*> own_fields_in(Group group, const Mind& mind) {
  std::vector<const Field*> fields;
  for (const Field& field : mind.own_fields()) {
    if (field.group == group) {
      fields.push_back(&field);
    }
  }
  return fields;
}

/// Null if there is none.
const Field* field_labelled(const std::string& label, const std::vector<const Field*>& fields) {
  const auto found = std::ranges::find(fields, label, &Field::label);
  return found == fields.end() ? nullptr : *found;
}

std::vector<Plotted> lines_for(const std::vector<const Field*>& fields, const Mind& owner) {
  std::vector<Plotted> lines;
  lines.reserve(fields.size());
  for (const Field* field : fields) {
    lines.push_back({field, field->label,
                     [=](const Palette& palette) { return field_stroke(*field, palette); }, owner});
  }
  return lines;
}

std::vector<Plotted> likings_of(const WaiterRecord& record) {
  std::vector<Plotted> lines{
      {&liking_for(Role::user), "Liking for you", [](const Palette& palette) {
         return art::Stroke{palette.text, 2, true, {2, 1}};
       }}};
  const std::size_t longest_name = record.roster.size() > 4 ? 4 : 12;
  for (std::size_t other = 0; other < record.roster.size(); ++other) {
    if (other != record.index) {
      lines.push_back({&liking_for(Role::colleague(other)),
                       "for " + shortened(record.roster[other], longest_name),
                       [=](const Palette& palette) { return livery_stroke(other, 2.5, palette); }});
    }
  }
  return lines;
}

/// Joy has the stroke of its pair, and so on. The others take strokes that no pair has.
std::vector<Plotted> own_emotions_of(const Mind& mind) {
  std::vector<Plotted> lines = lines_for(own_fields_in(Group::own_emotions, mind), mind);
  auto line = lines.begin();
  for (std::size_t spare = appraisal::all_pairs.size();
       const auto& [emotion, own] : mind.text().emotions) {
    if (const auto pair = pair_of(emotion); pair && is_pleasant(emotion)) {
      line->stroke = [=](const Palette& palette) { return pair_stroke(*pair, palette); };
    } else {
      line->stroke = [series = spare++](const Palette& palette) {
        return series_stroke(series, palette);
      };
    }
    ++line;
  }
  return lines;
}

}  // namespace

std::vector<std::string> TimelineContents::offered() const {
  std::vector<std::string> contents{pairs, pad, likings, feelings_for_others};
  if (!session_.mind().text().emotions.empty()) {
    contents.emplace_back(own_emotions);
  }
  for (const auto& fields :
       {own_fields_in(Group::variables, session_.mind()), chartable_fields()}) {
    for (const Field* field : fields) {
      contents.push_back(field->label);
    }
  }
  return contents;
}

std::string TimelineContents::current() const {
  if (!chosen_.empty() && std::ranges::count(offered(), chosen_) > 0) {
    return chosen_;
  }
  if (!session_.mind().text().emotions.empty()) {
    return own_emotions;
  }
  return session_.lab().record().waiters.size() > 1 ? likings : pairs;
}

std::vector<Plotted> TimelineContents::lines() const {
  const std::string content = current();
  const Mind& mind = session_.mind();
  if (content == likings || content == own_emotions) {
    return content == likings ? likings_of(session_.lab().waiter()) : own_emotions_of(mind);
  }
  if (content == pairs || content == pad) {
    return lines_for(fields_in(content == pairs ? Group::pairs : Group::pad), mind);
  }
  if (content == feelings_for_others) {
    return lines_for(feelings_about_others(), mind);
  }
  const Field* variable = field_labelled(content, own_fields_in(Group::variables, mind));
  return lines_for({variable != nullptr ? variable : field_labelled(content, chartable_fields())},
                   mind);
}

// A mind's own fields are always sampled.
void TimelineContents::choose(const std::string& content) {
  session_.chart(field_labelled(content, chartable_fields()), [=, this] { chosen_ = content; });
}

}  // namespace waiter::ui
