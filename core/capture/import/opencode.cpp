#include "core/capture/import/formats.h"

namespace workset {

const Importer openCodeImporter{[](const FileHead&) { return false; }, nullptr};

} // namespace workset
