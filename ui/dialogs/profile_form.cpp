#include "ui/dialogs/profile_form.h"

#include "core/base/tr.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/glossary.h"
#include "ui/kit/painting.h"

#include <QGridLayout>

namespace workset {

ProfileForm::ProfileForm()
    : m_window(countBox(0, Tr::tr("ask the server"))), m_output(countBox(1)), m_cacheRule(new QComboBox),
      m_cacheMinimum(countBox(0, Tr::tr("none"))), m_priced(new QCheckBox(Tr::tr("Has a price, for a million tokens"))),
      m_prices{dollarBox(0), dollarBox(0), dollarBox(0, Tr::tr("as input")), dollarBox(0, Tr::tr("as input"))}
{
    m_window->setObjectName("window");
    m_cacheRule->addItems({Tr::tr("None"), Tr::tr("Anthropic"), Tr::tr("OpenAI breakpoints"),
                           Tr::tr("OpenAI intervals"), Tr::tr("Common prefix")});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    int cell = 0;
    const auto add = [&](const QString& name, QWidget* field, const QString& help) {
        auto* label = new QLabel(name);
        label->setBuddy(field);
        label->setToolTip(plainTip(help));
        field->setToolTip(label->toolTip());
        grid->addWidget(label, cell / 2, cell % 2 * 2);
        grid->addWidget(field, cell / 2, cell % 2 * 2 + 1);
        ++cell;
    };
    add(Tr::tr("Window"), m_window, entryOf(Term::WindowLimit).explanation);
    add(Tr::tr("Output a call"), m_output, Tr::tr("The most tokens that one reply may have."));
    add(Tr::tr("Cache rule"), m_cacheRule, Tr::tr("Whose rules the simulated cache follows."));
    add(Tr::tr("Least cached"), m_cacheMinimum, entryOf(Term::CacheMinimum).explanation);
    grid->addWidget(m_priced, cell / 2, 0, 1, 4);
    cell += 2;
    const QStringList names{Tr::tr("Input"), Tr::tr("Output"), Tr::tr("Cache read"), Tr::tr("Cache write")};
    const QStringList helps{entryOf(Term::Fresh).explanation, Tr::tr("What the model writes, its reasoning included."),
                            entryOf(Term::CacheRead).explanation, entryOf(Term::CacheWrite).explanation};
    for (size_t i = 0; i < m_prices.size(); ++i) {
        add(names[qsizetype(i)], m_prices[i], helps[qsizetype(i)]);
        m_prices[i]->setEnabled(false);
        connect(m_priced, &QCheckBox::toggled, m_prices[i], &QWidget::setEnabled);
    }
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
}

void ProfileForm::setProfile(const Profile& profile)
{
    m_shown = profile;
    m_window->setValue(int(profile.window.value_or(0)));
    m_output->setValue(int(profile.maxOutput));
    m_cacheRule->setCurrentIndex(int(profile.cache.rule));
    m_cacheMinimum->setValue(int(profile.cache.minimum));
    m_priced->setChecked(profile.price.has_value());
    const Prices prices = profile.price.value_or(Prices());
    const std::array values{prices.input, prices.output, prices.cacheRead.value_or(0), prices.cacheWrite.value_or(0)};
    for (size_t i = 0; i < values.size(); ++i)
        m_prices[i]->setValue(values[i]);
    // The boxes round, and that alone is no edit.
    m_shown = this->profile();
}

Profile ProfileForm::profile() const
{
    const auto unlessZero = [](auto value) { return value > 0 ? std::optional(value) : std::nullopt; };
    Profile edited = m_shown;
    edited.window = unlessZero(Tokens(m_window->value()));
    edited.maxOutput = m_output->value();
    edited.cache.rule = CacheRule(m_cacheRule->currentIndex());
    edited.cache.minimum = m_cacheMinimum->value();
    Prices prices = edited.price.value_or(Prices());
    prices.input = m_prices[0]->value();
    prices.output = m_prices[1]->value();
    prices.cacheRead = unlessZero(m_prices[2]->value());
    prices.cacheWrite = unlessZero(m_prices[3]->value());
    edited.price = m_priced->isChecked() ? std::optional(prices) : std::nullopt;
    return edited;
}

bool ProfileForm::isModified() const
{
    return !(profileJson(profile()) == profileJson(m_shown));
}

} // namespace workset
