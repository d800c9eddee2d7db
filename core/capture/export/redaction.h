#pragma once

#include "core/analysis/figures.h"
#include "core/capture/export/masker.h"

#include <stop_token>

namespace workset {

/// How much of a trace's text an export gives away.
enum class Disclosure : quint8 {
    Everything,
    /// Without likely secrets, home folders and the session's id, and without what cannot be searched for them: images,
    /// opaque parts and the requests' exact bytes.
    Masked,
    /// Without any text. Paths and unusual names become aliases.
    SizesOnly
};

/// Takes text out of traces. Traces that are shared together go through one of these.
class Redactor {
public:
    /// `originals` are all that will be redacted, without previews.
    Redactor(Disclosure disclosure, std::span<const Snapshot> originals, std::stop_token stop = {});
    ~Redactor();
    Q_DISABLE_COPY_MOVE(Redactor)

    Disclosure disclosure() const;
    /// With the original's figures, token counts and findings. After a stop it is empty.
    Snapshot redacted(const Snapshot& original);
    /// A run's name or the like, from outside the trace.
    QString redactedName(const QString& name, const QString& kind);
    MaskTally tally() const;

private:
    class Fields;
    std::unique_ptr<Fields> m_fields;
    std::stop_token m_stop;
};

/// A redacted snapshot as a trace to be saved, which opens with the same figures and says what it lacks.
Trace savableCopy(const Snapshot& redacted, Disclosure disclosure);

/// What a reader should know of such an export. Empty for `Everything`.
QString describeDisclosure(Disclosure disclosure);
/// "Found 2 likely secrets and 1 home folder, in 43 places."
QString describeTally(const MaskTally& tally);

} // namespace workset
