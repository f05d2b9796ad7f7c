#include "edit/edit.hpp"

#include "edit/server.hpp"
#include "edit/workspace.hpp"

namespace hitspark::cli {

Exit edit(const EditOptions& options, const CommonOptions& common) {
  editor::Workspace workspace(common.load);
  Status status = workspace.open(to_path(options.file));
  if (status && !options.against.empty()) status = workspace.set_opponent(to_path(options.against));
  if (!status) return fail(status.error());

  const auto announce = [&](const std::string& address) {
    print(common.json ? formats::JsonObject().text("address", address).str() + "\n"
                      : address + "\nThe editor is at that address. Ctrl-C ends it.\n");
    std::fflush(stdout);
    if (!options.no_browser) editor::open_browser(address);
  };
  status =
      editor::serve(options.port, announce, [&](std::string_view action, const std::string& body) {
        return workspace.answer(action, body);
      });
  return status ? Exit::done : fail(status.error());
}

}  // namespace hitspark::cli
