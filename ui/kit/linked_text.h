#pragma once

#include "core/analysis/answer.h"
#include "ui/kit/link_browser.h"
#include "ui/kit/theme.h"

namespace workset {

/// Plain text whose citations are links.
class LinkedText : public LinkBrowser {
    Q_OBJECT
public:
    struct Passage {
        QString heading;
        QColor Theme::*headingInk = &Theme::muted;
        QString text;
        std::vector<Citation> citations;
        bool isCode = false;
    };

    LinkedText();

    void setPassages(std::vector<Passage> passages);

signals:
    void placeChosen(const workset::FileSpan& place);

private:
    void write(QTextCursor& cursor) override;

    std::vector<Passage> m_passages;
};

} // namespace workset
