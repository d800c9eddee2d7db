#include "core/capture/transcript/transcriber.h"
namespace workset {
Trace transcribe(const SessionLog&, const ProfileLibrary&, const std::stop_token&)
{
    return {};
}
} // namespace workset
