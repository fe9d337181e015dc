-- today: 2025-08-05
-- weight: 3
-- offers: false
CREATE TABLE grid AS SELECT d AS "date", z AS bidding_zone, CASE WHEN isodow(d)>5 THEN 'weekend' ELSE 'weekday' END AS day_type, round(11-9*cos((dayofyear(d)-20)/58.1)+rnd(k,'t')*6-3-CASE WHEN d=DATE '2024-01-17' THEN 9 ELSE 0 END,1) AS temp_avg_c, round(w*(1.2-temp_avg_c*0.014)*CASE WHEN day_type='weekend' THEN 0.87 ELSE 1 END*(0.97+rnd(k,'d')*0.06))::INT AS demand_mwh, round(demand_mwh/24*(1.2+rnd(k,'p')*0.12))::INT AS peak_load_mw, round(w*wi*(0.1+rnd(k,'w')))::INT AS wind_mwh, round(w*so*(1.1-cos((dayofyear(d)+10)/58.1))*(0.5+rnd(k,'s')*0.5)*(1+(year(d)-2023)*0.2))::INT AS solar_mwh, round(w*0.1*(0.7+rnd(k,'h')*0.6))::INT AS hydro_mwh, round(greatest(w*0.04,(demand_mwh-wind_mwh-solar_mwh-hydro_mwh)*0.85))::INT AS gas_mwh, wind_mwh+solar_mwh+hydro_mwh+gas_mwh AS total_generation_mwh, demand_mwh-total_generation_mwh AS net_imports_mwh, round(wind_mwh*rnd(k,'c')**4*0.15)::INT AS curtailed_mwh, round(12+gas_mwh/demand_mwh*140+rnd(k,'e')*28,2) AS day_ahead_price_eur_mwh, CASE WHEN day_ahead_price_eur_mwh<62 THEN num(k,'n',0,8) ELSE 0 END AS negative_price_hours, round(gas_mwh*0.39)::INT AS co2_tonnes, (rnd(k,'a')<0.025)::INT AS grid_alert FROM (SELECT *, DATE '2023-01-01'+i::INT d, z||i k FROM range(0,943) t(i), (VALUES ('North',62000,0.6,0.04),('Central',118000,0.3,0.08),('South',84000,0.2,0.17)) v(z,w,wi,so)) ORDER BY 1,2;
--? Total demand last month
SELECT sum(demand_mwh) FROM grid WHERE date>='2025-07-01'
--? average price by zone this year
SELECT avg(day_ahead_price_eur_mwh) FROM grid WHERE year(date)=2025 GROUP BY bidding_zone
--? How much wind did we generate in 2024?
SELECT sum(wind_mwh) FROM grid WHERE year(date)=2024
--? solar in the South in June
SELECT sum(solar_mwh) FROM grid WHERE bidding_zone='South' AND strftime(date,'%Y-%m')='2025-06'
--? How many grid alerts this year?
SELECT sum(grid_alert) FROM grid WHERE year(date)=2025
SELECT count(DISTINCT date) FROM grid WHERE year(date)=2025 AND grid_alert=1
--? negative price hours by zone
SELECT sum(negative_price_hours) FROM grid GROUP BY bidding_zone
--? Highest peak load in Central
SELECT max(peak_load_mw) FROM grid WHERE bidding_zone='Central'
--? How much electricity did we use last year?
SELECT sum(demand_mwh) FROM grid WHERE year(date)=2024
--? what were our emissions in July?
SELECT sum(co2_tonnes) FROM grid WHERE date>='2025-07-01'
--? Where is power cheapest?
/*first*/ SELECT bidding_zone FROM grid GROUP BY 1 ORDER BY avg(day_ahead_price_eur_mwh)
--? How much green power was wasted in 2024?
SELECT sum(curtailed_mwh) FROM grid WHERE year(date)=2024
--? when was the coldest day in the North?
/*first*/ SELECT date FROM grid WHERE bidding_zone='North' ORDER BY temp_avg_c
--? What share of generation came from gas in 2024?
/*among*/ SELECT sum(gas_mwh)/sum(total_generation_mwh) FROM grid WHERE year(date)=2024
--? wind as a percent of demand by zone
SELECT sum(wind_mwh)/sum(demand_mwh) FROM grid GROUP BY bidding_zone
--? CO2 per MWh generated this year
SELECT sum(co2_tonnes)/sum(total_generation_mwh) FROM grid WHERE year(date)=2025
--? Monthly average price in 2025
SELECT avg(day_ahead_price_eur_mwh) FROM grid WHERE year(date)=2025 GROUP BY month(date)
--? How much did solar grow from 2023 to 2024?
/*among*/ SELECT sum(solar_mwh) FILTER (year(date)=2024)/sum(solar_mwh) FILTER (year(date)=2023)-1 FROM grid
/*among*/ SELECT sum(solar_mwh) FILTER (year(date)=2024)-sum(solar_mwh) FILTER (year(date)=2023) FROM grid
/*among*/ SELECT sum(solar_mwh) FROM grid WHERE year(date)<2025 GROUP BY year(date)
--? Are prices lower on weekends than weekdays?
/*among*/ SELECT avg(day_ahead_price_eur_mwh) FROM grid GROUP BY day_type
--? Top 5 days for wind output
SELECT date FROM grid GROUP BY 1 ORDER BY sum(wind_mwh) DESC LIMIT 5
--? Which zone imports the most?
/*first*/ SELECT bidding_zone FROM grid GROUP BY 1 ORDER BY sum(net_imports_mwh) DESC
--? Total demand last month >> per zone
SELECT sum(demand_mwh) FROM grid WHERE date>='2025-07-01' GROUP BY bidding_zone
--? How much wind did we generate in 2024? >> and hydro?
SELECT sum(hydro_mwh) FROM grid WHERE year(date)=2024
--? solar in the South in June >> same for May
SELECT sum(solar_mwh) FROM grid WHERE bidding_zone='South' AND strftime(date,'%Y-%m')='2025-05'
--? How many homes lost power last month?
--? What time of day is demand highest?
