-- today: 2024-12-05
CREATE MACRO px(i,s,b) AS round(b*(.6+i/420)*(1+.22*sin(i/(7+rnd(1,s)*12)+rnd(2,s)*6)+rnd(i,s)*.09),2);
CREATE TABLE commodity_prices AS SELECT (DATE '2000-01-01'+to_months(i::INT))::DATE "date",px(i,'o',66) crude_brent_usd_bbl,round(crude_brent_usd_bbl*(.9+rnd(i,'w')*.07),2) crude_wti_usd_bbl,px(i,'g',3.6) natgas_us_usd_mmbtu,px(i,'ge',8.5) natgas_eu_usd_mmbtu,px(i,'c',95) coal_aus_usd_mt,px(i,'co',2.7) cocoa_usd_kg,px(i,'ca',3.5) coffee_arabica_usd_kg,px(i,'cr',1.9) coffee_robusta_usd_kg,px(i,'wh',235) wheat_hrw_usd_mt,px(i,'m',180) maize_usd_mt,px(i,'r',410) rice_thai_usd_mt,px(i,'s',420) soybeans_usd_mt,px(i,'u',310) urea_usd_mt,px(i,'al',1950) aluminum_usd_mt,px(i,'cu',6400) copper_usd_mt,px(i,'au',1450) gold_usd_toz,px(i,'ag',19) silver_usd_toz,px(i,'fi',98) food_index FROM range(299) t(i);
--? Gold price last month
SELECT gold_usd_toz FROM commodity_prices WHERE date='2024-11-01'
--? average Brent price in 2023
SELECT avg(crude_brent_usd_bbl) FROM commodity_prices WHERE year(date)=2023
--? What was copper in March 2020?
SELECT copper_usd_mt FROM commodity_prices WHERE date='2020-03-01'
--? average wheat price this year
SELECT avg(wheat_hrw_usd_mt) FROM commodity_prices WHERE year(date)=2024
--? Highest cocoa price ever
/*among*/ SELECT max(cocoa_usd_kg) FROM commodity_prices
--? how many months was WTI above 80
SELECT count(*) FROM commodity_prices WHERE crude_wti_usd_bbl>80
--? lowest silver price since 2015
/*among*/ SELECT min(silver_usd_toz) FROM commodity_prices WHERE year(date)>=2015
--? Latest rice price
SELECT rice_thai_usd_mt FROM commodity_prices ORDER BY date DESC LIMIT 1
--? What's corn going for now?
SELECT maize_usd_mt FROM commodity_prices ORDER BY date DESC LIMIT 1
--? what did fertiliser cost on average in 2022
SELECT avg(urea_usd_mt) FROM commodity_prices WHERE year(date)=2022
--? When was oil cheapest?
/*first*/ SELECT date FROM commodity_prices ORDER BY crude_brent_usd_bbl
/*first*/ SELECT date FROM commodity_prices ORDER BY crude_wti_usd_bbl
--? How much was a barrel in June?
/*among*/ SELECT crude_brent_usd_bbl FROM commodity_prices WHERE date='2024-06-01'
/*among*/ SELECT crude_wti_usd_bbl FROM commodity_prices WHERE date='2024-06-01'
--? gold to silver ratio last month
/*among*/ SELECT gold_usd_toz/silver_usd_toz FROM commodity_prices WHERE date='2024-11-01'
--? What share of months had copper over 7000?
/*among*/ SELECT avg((copper_usd_mt>7000)::INT) FROM commodity_prices
--? robusta as a percent of the arabica price in 2023
/*among*/ SELECT sum(coffee_robusta_usd_kg)/sum(coffee_arabica_usd_kg) FROM commodity_prices WHERE year(date)=2023
/*among*/ SELECT avg(coffee_robusta_usd_kg/coffee_arabica_usd_kg) FROM commodity_prices WHERE year(date)=2023
--? Soybean price by month this year
SELECT soybeans_usd_mt FROM commodity_prices WHERE year(date)=2024
--? European vs US gas prices in 2022
/*among*/ SELECT avg(natgas_eu_usd_mmbtu),avg(natgas_us_usd_mmbtu) FROM commodity_prices WHERE year(date)=2022
SELECT natgas_eu_usd_mmbtu,natgas_us_usd_mmbtu FROM commodity_prices WHERE year(date)=2022
--? How much did aluminium change from 2020 to 2023?
/*among*/ SELECT avg(aluminum_usd_mt) FROM commodity_prices WHERE year(date) IN (2020,2023) GROUP BY year(date)
/*among*/ SELECT avg(aluminum_usd_mt) FILTER(year(date)=2023)-avg(aluminum_usd_mt) FILTER(year(date)=2020) FROM commodity_prices
/*among*/ SELECT avg(aluminum_usd_mt) FILTER(year(date)=2023)/avg(aluminum_usd_mt) FILTER(year(date)=2020)-1 FROM commodity_prices
--? Which year had the highest average coal price?
/*first*/ SELECT year(date) FROM commodity_prices GROUP BY 1 ORDER BY avg(coal_aus_usd_mt) DESC
--? top 3 months for gold
SELECT date FROM commodity_prices ORDER BY gold_usd_toz DESC LIMIT 3
--? Gold price last month >> and silver?
SELECT silver_usd_toz FROM commodity_prices WHERE date='2024-11-01'
--? average Brent price in 2023 >> 2008?
SELECT avg(crude_brent_usd_bbl) FROM commodity_prices WHERE year(date)=2008
--? average wheat price this year >> show it by month
SELECT wheat_hrw_usd_mt FROM commodity_prices WHERE year(date)=2024
--? Lithium price last month
--? How many tonnes of wheat were exported in 2023?
