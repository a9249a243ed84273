#include "app/gui/editor/document_page.h"

#include <QVBoxLayout>

namespace sw {

DocumentPage::DocumentPage(std::unique_ptr<Session> session)
    : m_session(std::move(session))
{
    auto* banners = new BannerStack;
    connect(m_session.get(), &Session::bannerPosted, banners, &BannerStack::post);
    connect(m_session.get(), &Session::bannerWithdrawn, banners, &BannerStack::withdraw);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(banners);
    layout->addStretch();
}

} // namespace sw
