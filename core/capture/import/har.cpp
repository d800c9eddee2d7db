#include "core/capture/import/formats.h"

namespace workset {

const Importer harImporter{[](const FileHead&) { return false; }, nullptr};

} // namespace workset
