-- today: 2024-06-14
-- weight: 3
CREATE TABLE _b AS SELECT k*1000+j i,k,j,2017+j//12 y,j%12+1 m,[2400,900,620,1500,480,350,760,1100][k] z FROM range(1,9) t(k),range(89) u(j);
CREATE TABLE metro_market_tracker AS SELECT ['Phoenix','Tucson','Boise','Denver','Reno','Spokane','Albuquerque','Salt Lake City'][k] metro,['AZ','AZ','ID','CO','NV','WA','NM','UT'][k] state_code,y "year",m "month",round(z*(1-.2*cos((m-1)/1.91))*(.9+rnd(i,'s')*.2)*CASE WHEN y>2022 THEN .78 ELSE 1 END)::INT homes_sold,round([270,205,250,390,330,210,195,310][k]*1000*(1+j*(.006+rnd(k,'g')*.003))*(.98+rnd(i,'p')*.04),-2)::INT median_sale_price,round(median_sale_price*(1+rnd(i,'l')*.06),-2)::INT median_list_price,round(median_sale_price/1850,1) median_ppsf,round(homes_sold*median_sale_price::BIGINT*1.14)::BIGINT dollar_volume,round(homes_sold*(1.05+rnd(i,'n')*.3))::INT new_listings,round(homes_sold*(.9+rnd(i,'pe')*.25))::INT pending_sales,round(z*(1.3+rnd(i,'v')*1.4))::INT inventory,round(inventory/homes_sold,1) months_of_supply,num(i,'d',14,40)+k*7%19 median_dom,round(inventory*(.12+rnd(i,'pd')*.2))::INT price_drops,round(homes_sold*(.1+rnd(i,'ab')*.3))::INT sold_above_list,round(z*(.2+rnd(i,'bp')*.25))::INT building_permits FROM _b ORDER BY 1,3,4;
--? Homes sold in Denver last year
SELECT sum(homes_sold) FROM metro_market_tracker WHERE metro='Denver' AND year=2023
--? What was the median sale price in Boise last month?
SELECT median_sale_price FROM metro_market_tracker WHERE metro='Boise' AND year=2024 AND month=5
--? new listings by city this year
SELECT sum(new_listings) FROM metro_market_tracker WHERE year=2024 GROUP BY metro
--? permits in Arizona in 2022
SELECT sum(building_permits) FROM metro_market_tracker WHERE state_code='AZ' AND year=2022
--? Total dollar volume in 2023
SELECT sum(dollar_volume) FROM metro_market_tracker WHERE year=2023
--? pending sales in March
SELECT sum(pending_sales) FROM metro_market_tracker WHERE year=2024 AND month=3
--? average months of supply in Reno in 2023
SELECT avg(months_of_supply) FROM metro_market_tracker WHERE metro='Reno' AND year=2023
--? Current inventory by metro
SELECT inventory FROM metro_market_tracker WHERE year=2024 AND month=5
--? Where do houses move fastest?
/*first*/ SELECT metro FROM metro_market_tracker GROUP BY 1 ORDER BY avg(median_dom)
/*first*/ SELECT metro FROM metro_market_tracker WHERE year=2024 AND month=5 ORDER BY median_dom
--? How many houses are on the market in Tucson right now?
SELECT inventory FROM metro_market_tracker WHERE metro='Tucson' AND year=2024 AND month=5
--? what were sellers asking in Spokane in April
SELECT median_list_price FROM metro_market_tracker WHERE metro='Spokane' AND year=2024 AND month=4
--? Where's the cheapest place to buy now?
/*first*/ SELECT metro FROM metro_market_tracker WHERE year=2024 AND month=5 ORDER BY median_sale_price
--? What share of homes sold above list in 2023?
/*among*/ SELECT sum(sold_above_list)/sum(homes_sold) FROM metro_market_tracker WHERE year=2023
--? Phoenix share of all homes sold this year
/*among*/ SELECT sum(homes_sold) FILTER(metro='Phoenix')/sum(homes_sold) FROM metro_market_tracker WHERE year=2024
--? new listings per home sold, by metro
SELECT sum(new_listings)/sum(homes_sold) FROM metro_market_tracker GROUP BY metro
--? Did we sell fewer homes in 2023 than 2021?
/*among*/ SELECT sum(homes_sold) FROM metro_market_tracker WHERE year IN (2021,2023) GROUP BY year
--? Salt Lake sale price month by month in 2023
SELECT median_sale_price FROM metro_market_tracker WHERE metro='Salt Lake City' AND year=2023
--? Reno vs Boise price per square foot last month
/*among*/ SELECT median_ppsf FROM metro_market_tracker WHERE metro IN ('Reno','Boise') AND year=2024 AND month=5
--? Top 3 metros for building permits
SELECT metro FROM metro_market_tracker GROUP BY 1 ORDER BY sum(building_permits) DESC LIMIT 3
--? Which year had the most price cuts?
/*first*/ SELECT year FROM metro_market_tracker GROUP BY 1 ORDER BY sum(price_drops) DESC
--? Homes sold in Denver last year >> and the year before?
SELECT sum(homes_sold) FROM metro_market_tracker WHERE metro='Denver' AND year=2022
--? new listings by city this year >> total?
SELECT sum(new_listings) FROM metro_market_tracker WHERE year=2024
--? Total dollar volume in 2023 >> by state
SELECT sum(dollar_volume) FROM metro_market_tracker WHERE year=2023 GROUP BY state_code
--? average mortgage rate in 2023
--? How many condos sold in Phoenix?
