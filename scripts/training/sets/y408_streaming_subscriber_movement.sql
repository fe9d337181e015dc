-- today: 2026-01-06
-- weight: 3
-- offers: false
CREATE TABLE _m AS SELECT k,r,p,(DATE '2023-01-01'+to_months(k::INT))::DATE AS mo, (num(concat(k,'-',r,p),'n',500,900)*(6-r)*(1+k/60)/p)::INT AS a,(num(concat(k,'-',r,p),'c',330,640)*(6-r)/p)::INT AS c FROM range(0,36) t(k),range(1,5) u(r),range(1,4) v(p);
CREATE TABLE subscriber_movement AS SELECT mo AS report_month, ['Spain','Italy','Poland','Portugal'][r] AS market, ['Basic','Standard','Premium'][p] AS tier, (12000*(6-r)//p+sum(a-c) OVER (PARTITION BY r,p ORDER BY k)-(a-c))::INT AS opening_subs, a AS gross_adds, c AS cancellations, a-c AS net_adds, opening_subs+a-c AS closing_subs, (a*(1.1+rnd(concat(k,r,p),'t')))::INT AS trial_starts, [5.99,9.99,14.99][p]+(k>=24)::INT AS list_price_eur, round((opening_subs+closing_subs)/2*list_price_eur*.95,2) AS revenue_eur, round(revenue_eur*rnd(concat(k,r,p),'f')*.02,2) AS refunds_eur, round(a*(14+rnd(concat(k,r,p),'m')*16+r),2) AS mktg_spend_eur FROM _m;
--? How many subscribers do we have now?
SELECT sum(closing_subs) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-12'
--? How many subscribers do we have now? >> by market
SELECT sum(closing_subs) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-12' GROUP BY market
--? Revenue in 2025
SELECT sum(revenue_eur) FROM subscriber_movement WHERE year(report_month)=2025
--? Revenue in 2025 >> just Premium
SELECT sum(revenue_eur) FROM subscriber_movement WHERE year(report_month)=2025 AND tier='Premium'
--? cancellations last month
SELECT sum(cancellations) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-12'
--? Net adds by tier in 2025
SELECT sum(net_adds) FROM subscriber_movement WHERE year(report_month)=2025 GROUP BY tier
--? Marketing spend in Italy last year
SELECT sum(mktg_spend_eur) FROM subscriber_movement WHERE market='Italy' AND year(report_month)=2025
--? trial starts in November
SELECT sum(trial_starts) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-11'
--? Total refunds in 2024
SELECT sum(refunds_eur) FROM subscriber_movement WHERE year(report_month)=2024
--? What's the current price of Standard?
SELECT DISTINCT list_price_eur FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-12' AND tier='Standard'
--? Gross adds in Poland in Q4 2025
SELECT sum(gross_adds) FROM subscriber_movement WHERE market='Poland' AND (year(report_month)=2025 AND quarter(report_month)=4)
--? revenue by market
SELECT sum(revenue_eur) FROM subscriber_movement GROUP BY market
--? Basic subscribers at the end of 2024
SELECT sum(closing_subs) FROM subscriber_movement WHERE tier='Basic' AND strftime(report_month,'%Y-%m')='2024-12'
--? How many people left us in 2025?
SELECT sum(cancellations) FROM subscriber_movement WHERE year(report_month)=2025
--? What was our CAC in 2025?
SELECT sum(mktg_spend_eur)/sum(gross_adds) FROM subscriber_movement WHERE year(report_month)=2025
SELECT avg((mktg_spend_eur)/nullif(gross_adds,0)) FROM subscriber_movement WHERE year(report_month)=2025
--? Churn rate last month
/*among*/ SELECT sum(cancellations)/sum(opening_subs) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-12'
--? Spain's share of 2025 revenue
/*among*/ SELECT sum(revenue_eur) FILTER (WHERE market='Spain')/sum(revenue_eur) FROM subscriber_movement WHERE year(report_month)=2025
--? refunds as a percent of revenue
/*among*/ SELECT sum(refunds_eur)/sum(revenue_eur) FROM subscriber_movement
--? Revenue per subscriber in December 2025
SELECT sum(revenue_eur)/sum(closing_subs) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-12'
SELECT 2*sum(revenue_eur)/sum(closing_subs+opening_subs) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-12'
--? Revenue growth 2025 over 2024
/*among*/ SELECT (SELECT sum(revenue_eur) FROM subscriber_movement WHERE year(report_month)=2025), (SELECT sum(revenue_eur) FROM subscriber_movement WHERE year(report_month)=2024)
/*among*/ SELECT (SELECT sum(revenue_eur) FROM subscriber_movement WHERE year(report_month)=2025)-(SELECT sum(revenue_eur) FROM subscriber_movement WHERE year(report_month)=2024)
/*among*/ SELECT (SELECT sum(revenue_eur) FROM subscriber_movement WHERE year(report_month)=2025)/(SELECT sum(revenue_eur) FROM subscriber_movement WHERE year(report_month)=2024)-1
--? Closing subscribers by month in 2025
SELECT sum(closing_subs) FROM subscriber_movement WHERE year(report_month)=2025 GROUP BY report_month
--? Did cancellations rise from November to December?
/*among*/ SELECT (SELECT sum(cancellations) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-12'), (SELECT sum(cancellations) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-11')
/*among*/ SELECT (SELECT sum(cancellations) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-12')-(SELECT sum(cancellations) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-11')
/*among*/ SELECT (SELECT sum(cancellations) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-12')/(SELECT sum(cancellations) FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-11')-1
--? marketing spend by year
SELECT sum(mktg_spend_eur) FROM subscriber_movement GROUP BY year(report_month)
--? Which tier makes the most revenue?
/*first*/ SELECT tier FROM subscriber_movement GROUP BY tier ORDER BY sum(revenue_eur) DESC NULLS LAST
--? Which market had the fewest net adds in 2025?
/*first*/ SELECT market FROM subscriber_movement WHERE year(report_month)=2025 GROUP BY market ORDER BY sum(net_adds) ASC NULLS LAST
--? Which market had the fewest net adds in 2025? >> and the most?
/*first*/ SELECT market FROM subscriber_movement WHERE year(report_month)=2025 GROUP BY market ORDER BY sum(net_adds) DESC NULLS LAST
--? Top 3 months for gross adds
SELECT report_month FROM subscriber_movement GROUP BY report_month ORDER BY sum(gross_adds) DESC NULLS LAST LIMIT 3
--? Which market had the highest churn rate last month?
/*first*/ SELECT market FROM subscriber_movement WHERE strftime(report_month,'%Y-%m')='2025-12' GROUP BY market ORDER BY sum(cancellations)/sum(opening_subs) DESC NULLS LAST
--? Hours watched per subscriber
--? How many subscribers do we have in France?
