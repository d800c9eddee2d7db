#include "core/capture/import/formats.h"

namespace workset {

const Importer clineImporter{[](const FileHead&) { return false; }, nullptr};

} // namespace workset
