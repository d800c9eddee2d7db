#pragma once

#include "core/analysis/answer.h"
#include "ui/kit/theme.h"

#include <QTextBrowser>

namespace workset {

/// Plain text whose citations are links, by mouse or by Tab and Enter. Nothing in the text is read as HTML.
class LinkedText : public QTextBrowser {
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

protected:
    void changeEvent(QEvent* event) override;

private:
    void render();

    std::vector<Passage> m_passages;
    std::vector<FileSpan> m_links;
};

} // namespace workset
