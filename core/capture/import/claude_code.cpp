#include "core/capture/import/formats.h"

namespace workset {

const Importer claudeCodeImporter{[](const FileHead&) { return false; }, nullptr};

} // namespace workset
