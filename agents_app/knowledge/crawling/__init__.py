"""The pages of a site or a sitemap."""

from agents_app.knowledge.crawling.crawler import MAX_PAGES, crawl

__all__ = ["MAX_PAGES", "crawl"]
