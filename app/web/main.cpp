// The workbench, as the page's worker calls it. ui/web/page/wasm.d.ts has its type.

#include <emscripten/bind.h>

#include "app/web/browser_canvas.hpp"
#include "ui/web/workbench.hpp"

namespace waiter::ui::web {
namespace {

using emscripten::val;

class Program {
 public:
  Program(std::uint32_t entropy, const val& on_progress)
      : workbench_(entropy,
                   [=](const std::string& label, double share) { on_progress(label, share); }) {}

  std::string obey(const std::string& command, std::string file) {
    return workbench_.obey(command, std::move(file));
  }

  val paint(const std::string& request_text) {
    const Json request = Json::parse(request_text);
    const Size size{request.at("width"), request.at("height")};
    canvas_.begin(size, request.at("ratio"), request.at("font_size"));
    workbench_.paint(canvas_, size, request);
    return canvas_.finish();
  }

 private:
  Workbench workbench_;
  BrowserCanvas canvas_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(robot_waiter) {
  emscripten::class_<Program>("Program")
      .constructor<std::uint32_t, val>()
      .function("obey", &Program::obey)
      .function("paint", &Program::paint);
}

}  // namespace waiter::ui::web
