#pragma once

#include "core/trace/request.h"

#include <QByteArrayList>

namespace workset {

/// A few phrases by which a text is known again after a harness has wrapped, trimmed or quoted it.
class Fingerprint {
public:
    Fingerprint() = default;
    explicit Fingerprint(QByteArrayView text);
    /// Of a reply's text or opaque content. A reply that calls tools has none.
    static Fingerprint ofAnswer(const std::vector<Part>& reply);
    /// Of the longest text among a tool call's arguments.
    static Fingerprint ofArguments(const Part& toolCall);

    bool isEmpty() const { return m_phrases.isEmpty(); }
    bool appearsIn(const Content& content) const;
    /// The length of the text that it was taken from.
    qsizetype weight() const { return m_weight; }

private:
    QByteArrayList m_phrases;
    qsizetype m_weight = 0;
};

} // namespace workset
