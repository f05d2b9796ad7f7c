#include <cstdio>
#include <hitspark/formats.hpp>

int main(int count, char** arguments) {
  if (count != 2) return 2;
  std::printf("loaded %s\n", hitspark::load_model(arguments[1])->def().name.c_str());
}
