// Loads a library as a game's editor does, calls a function with a null pointer, and unloads it.
// usage: host LIBRARY FUNCTION

#include <dlfcn.h>

#include <iostream>

int main(int /*count*/, char** arguments) {
  void* library = dlopen(arguments[1], RTLD_NOW);
  if (library == nullptr) {
    std::cerr << dlerror() << '\n';
    return 1;
  }
  std::cout << reinterpret_cast<int (*)(void*)>(dlsym(library, arguments[2]))(nullptr);
  dlclose(library);
  std::cout << (dlopen(arguments[1], RTLD_NOW | RTLD_NOLOAD) == nullptr ? " unloaded" : " stuck");
}
