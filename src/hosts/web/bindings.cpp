// page/app.d.ts declares the same to the page.
#include <emscripten/bind.h>

#include "hosts/web/tab.hpp"

EMSCRIPTEN_BINDINGS(fifteen_coach) {
    using fifteen::web::Tab;
    emscripten::class_<Tab>("Tab")
        .constructor<emscripten::val>()
        .function("setDisplay", &Tab::set_display)
        .function("pressKey", &Tab::press_key)
        .function("type", &Tab::type)
        .function("paste", &Tab::paste)
        .function("movePointer", &Tab::move_pointer)
        .function("setPointerDown", &Tab::set_pointer_down)
        .function("turnWheel", &Tab::turn_wheel)
        .function("openFile", &Tab::open_file)
        .function("follow", &Tab::follow)
        .function("setStorageError", &Tab::set_storage_error)
        .function("clipboardRefused", &Tab::clipboard_refused)
        .function("run", &Tab::run)
        .function("draw", &Tab::draw)
        .function("flush", &Tab::flush)
        .function("link", &Tab::link)
        .function("language", &Tab::language)
        .function("hasDialog", &Tab::has_dialog)
        .function("field", &Tab::field)
        .function("describe", &Tab::describe);
}
