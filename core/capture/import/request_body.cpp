#include "core/capture/import/formats.h"
#include "core/capture/traffic/traffic_log.h"

namespace workset {
namespace {

bool isRequestBody(const FileHead& head)
{
    return head.isOneDocument && apiOfBody(head.records.front());
}

Result<SessionLog> readRequestBody(const FileHead& head, const ImportOptions&)
{
    const Json& body = head.records.front();
    Result<WireCall> wire = readRequest(apiOfBody(body).value_or(Api::Chat), body, {});
    if (!wire)
        return Error{head.path + ": " + wire.error().message};
    wire->call.wire = body.dump();
    TrafficLog traffic;
    traffic.add(*std::move(wire), {});
    traffic.settle();
    return std::move(traffic.log());
}

} // namespace

const Importer requestBodyImporter{isRequestBody, readRequestBody};

} // namespace workset
