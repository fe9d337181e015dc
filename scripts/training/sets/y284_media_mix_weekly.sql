-- today: 2025-11-04
-- weight: 3
-- offers: false
CREATE TABLE _w AS SELECT w*10+r i,w,r,[1.3,1,0.7][r] k FROM range(148) a(w),range(1,4) b(r);
CREATE TABLE media_mix AS SELECT DATE '2023-01-02'+(w*7)::INT week_start,['East','Central','West'][r] geo, CASE WHEN rnd(i,'t0')<0.3 THEN 0 ELSE round(k*(6000+rnd(i,'t')*14000)) END tv_spend, round(k*(800+rnd(i,'r')*3000)) radio_spend, round(k*rnd(i,'p')*(2500-w*10)) print_spend, round(k*(3000+rnd(i,'s')*3000+w*12)) search_spend, round(k*(1500+rnd(i,'o')*2500+w*25)) social_spend, round(k*rnd(i,'b')*2800) ooh_spend, tv_spend+radio_spend+print_spend+search_spend+social_spend+ooh_spend total_media_spend, (rnd(w,'pr')<0.25)::INT promo_week, (k*22000+search_spend*2+social_spend*1.5+num(i,'v',0,6000))::INT site_visits, (site_visits*(0.04+rnd(i,'or')*0.012+0.012*promo_week)+tv_spend*0.015)::INT orders, (orders*(0.22+rnd(i,'n')*0.12))::INT new_customers, round(orders*(68+rnd(i,'a')*10-6*promo_week),2) sales FROM _w ORDER BY 1,2;
--? TV spend this year
SELECT sum(tv_spend) FROM media_mix WHERE year(week_start)=2025
--? sales by region
SELECT sum(sales) FROM media_mix GROUP BY geo
--? How many new customers last month?
SELECT sum(new_customers) FROM media_mix WHERE week_start>='2025-10-01'
--? radio spend in the West in 2024
SELECT sum(radio_spend) FROM media_mix WHERE geo='West' AND year(week_start)=2024
--? Average weekly orders in the East
SELECT avg(orders) FROM media_mix WHERE geo='East'
--? site visits in September
SELECT sum(site_visits) FROM media_mix WHERE year(week_start)=2025 AND month(week_start)=9
--? How many promo weeks did we run in 2024?
SELECT count(DISTINCT week_start) FROM media_mix WHERE promo_week=1 AND year(week_start)=2024
--? What did advertising cost us last year?
SELECT sum(total_media_spend) FROM media_mix WHERE year(week_start)=2024
--? how much have we put into billboards
SELECT sum(ooh_spend) FROM media_mix
--? What's our CAC this year?
SELECT sum(total_media_spend)/sum(new_customers) FROM media_mix WHERE year(week_start)=2025
--? newspaper and magazine ads in 2023
SELECT sum(print_spend) FROM media_mix WHERE year(week_start)=2023
--? where do we get the most web traffic
/*first*/ SELECT geo FROM media_mix GROUP BY 1 ORDER BY sum(site_visits) DESC
--? What share of media spend is TV?
/*among*/ SELECT sum(tv_spend)/sum(total_media_spend) FROM media_mix
--? conversion rate by region
SELECT sum(orders)/sum(site_visits) FROM media_mix GROUP BY geo
--? media spend as a % of sales
SELECT sum(total_media_spend)/sum(sales) FROM media_mix
--? social spend by year
SELECT sum(social_spend) FROM media_mix GROUP BY year(week_start)
--? Did we spend more on search or social this year?
/*among*/ SELECT sum(search_spend),sum(social_spend) FROM media_mix WHERE year(week_start)=2025
--? sales growth 2023 to 2024
/*among*/ SELECT sum(sales) FILTER(year(week_start)=2024)/sum(sales) FILTER(year(week_start)=2023)-1 FROM media_mix
/*among*/ SELECT sum(sales) FILTER(year(week_start)=2024)-sum(sales) FILTER(year(week_start)=2023) FROM media_mix
--? top 5 weeks by sales
SELECT week_start FROM media_mix GROUP BY 1 ORDER BY sum(sales) DESC LIMIT 5
--? Which region has the lowest radio spend?
/*first*/ SELECT geo FROM media_mix GROUP BY 1 ORDER BY sum(radio_spend)
--? TV spend this year >> by quarter
SELECT sum(tv_spend) FROM media_mix WHERE year(week_start)=2025 GROUP BY quarter(week_start)
--? radio spend in the West in 2024 >> and print?
SELECT sum(print_spend) FROM media_mix WHERE geo='West' AND year(week_start)=2024
--? sales by region >> promo weeks only
SELECT sum(sales) FROM media_mix WHERE promo_week=1 GROUP BY geo
--? How many people saw our TV ads?
--? sales by product
