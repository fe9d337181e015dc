-- today: 2025-06-12
-- weight: 3
-- offers: false
CREATE TABLE rents AS SELECT strftime(d,'%Y-%m') AS period, 'RA'||(10+a) AS area_code, n AS area_name, r AS region, b AS bedrooms, round((base+b*base*0.32)*(1+m*(0.003+rnd(a,'g')*0.004))*(0.98+rnd(k,'r')*0.04))::INT AS avg_rent_pcm, round(avg_rent_pcm*(0.76+rnd(k,'q')*0.06))::INT AS lower_quartile_rent, round(avg_rent_pcm*(1.16+rnd(k,'u')*0.08))::INT AS upper_quartile_rent, round(num(a,'n',60,400)*[1.0,1.4,0.8,0.3][b]*(0.8+rnd(k,'n')*0.4))::INT AS new_listings, round(new_listings*(0.65+rnd(k,'l')*0.3))::INT AS lets_agreed, round(new_listings*(0.05+rnd(a,'p')*0.15+rnd(k,'p')*0.05))::INT AS listings_reduced, num(a,'t',10,32)+num(k,'t',0,9) AS avg_days_to_let, round(avg_rent_pcm*(1.05+rnd(k,'d')*0.1))::INT AS avg_deposit, round(new_listings*(5+rnd(a,'e')*14+rnd(k,'e')*3))::INT AS enquiries, CASE WHEN m>=39 THEN 'provisional' ELSE 'final' END AS data_status FROM (SELECT *, a*10000+m*10+b k, DATE '2022-01-01'+to_months(m::INT) d FROM (VALUES (1,'Leeds','North',610),(2,'Manchester','North',760),(3,'Newcastle','North',540),(4,'Hull','North',390),(5,'Birmingham','Midlands',620),(6,'Nottingham','Midlands',560),(7,'Leicester','Midlands',520),(8,'Bristol','South West',900),(9,'Exeter','South West',720),(10,'Plymouth','South West',530),(11,'Oxford','South East',1090),(12,'Brighton','South East',980),(13,'Reading','South East',860)) v(a,n,r,base), range(0,41) x(m), range(1,5) y(b)) ORDER BY 1,2,5;
--? Average rent in Bristol last month
SELECT avg(avg_rent_pcm) FROM rents WHERE area_name='Bristol' AND period='2025-05'
SELECT sum(avg_rent_pcm*lets_agreed)/sum(lets_agreed) FROM rents WHERE area_name='Bristol' AND period='2025-05'
SELECT avg_rent_pcm FROM rents WHERE area_name='Bristol' AND period='2025-05'
--? How many new listings this year?
SELECT sum(new_listings) FROM rents WHERE period>='2025'
--? lets agreed by region in 2024
SELECT sum(lets_agreed) FROM rents WHERE period LIKE '2024%' GROUP BY region
--? rent for a 2 bed in Leeds in March 2025
SELECT avg_rent_pcm FROM rents WHERE area_name='Leeds' AND bedrooms=2 AND period='2025-03'
--? Average deposit by number of bedrooms
SELECT avg(avg_deposit) FROM rents GROUP BY bedrooms
SELECT sum(avg_deposit*lets_agreed)/sum(lets_agreed) FROM rents GROUP BY bedrooms
--? Enquiries in Manchester in April
SELECT sum(enquiries) FROM rents WHERE area_name='Manchester' AND period='2025-04'
--? how many areas are covered?
SELECT count(DISTINCT area_name) FROM rents
--? Where is the cheapest place to live?
/*first*/ SELECT area_name FROM rents GROUP BY 1 ORDER BY avg(avg_rent_pcm)
--? where do flats get snapped up fastest?
/*first*/ SELECT area_name FROM rents GROUP BY 1 ORDER BY avg(avg_days_to_let)
--? How many landlords cut their asking price last month?
SELECT sum(listings_reduced) FROM rents WHERE period='2025-05'
--? How many homes came on the market in Oxford last year?
SELECT sum(new_listings) FROM rents WHERE period LIKE '2024%' AND area_name='Oxford'
--? how long does it take to find a tenant in Hull?
SELECT avg(avg_days_to_let) FROM rents WHERE area_name='Hull'
SELECT sum(avg_days_to_let*lets_agreed)/sum(lets_agreed) FROM rents WHERE area_name='Hull'
SELECT avg(avg_days_to_let) FROM rents WHERE area_name='Hull' AND period='2025-05'
--? enquiries per listing by area
SELECT sum(enquiries)/sum(new_listings) FROM rents GROUP BY area_name
--? What share of listings were reduced in 2024?
/*among*/ SELECT sum(listings_reduced)/sum(new_listings) FROM rents WHERE period LIKE '2024%'
--? What percent of lets are in the North?
/*among*/ SELECT sum(lets_agreed) FILTER (region='North')/sum(lets_agreed) FROM rents
--? One bed rent in Brighton by month this year
SELECT avg_rent_pcm FROM rents WHERE area_name='Brighton' AND bedrooms=1 AND period>='2025'
--? How much did average rent rise from 2022 to 2024?
/*among*/ SELECT avg(avg_rent_pcm) FILTER (period LIKE '2024%')-avg(avg_rent_pcm) FILTER (period LIKE '2022%') FROM rents
/*among*/ SELECT avg(avg_rent_pcm) FILTER (period LIKE '2024%')/avg(avg_rent_pcm) FILTER (period LIKE '2022%')-1 FROM rents
/*among*/ SELECT avg(avg_rent_pcm) FROM rents WHERE left(period,4) IN ('2022','2024') GROUP BY left(period,4)
--? Is rent higher in Reading or Exeter this year?
/*among*/ SELECT avg(avg_rent_pcm) FROM rents WHERE period>='2025' AND area_name IN ('Reading','Exeter') GROUP BY area_name
/*first*/ SELECT area_name FROM rents WHERE period>='2025' AND area_name IN ('Reading','Exeter') GROUP BY 1 ORDER BY avg(avg_rent_pcm) DESC
--? 3 most expensive areas last month
SELECT area_name FROM rents WHERE period='2025-05' GROUP BY 1 ORDER BY avg(avg_rent_pcm) DESC LIMIT 3
--? Which month had the most lets agreed?
/*first*/ SELECT period FROM rents GROUP BY 1 ORDER BY sum(lets_agreed) DESC
--? rent for a 2 bed in Leeds in March 2025 >> and a 3 bed?
SELECT avg_rent_pcm FROM rents WHERE area_name='Leeds' AND bedrooms=3 AND period='2025-03'
--? How many new listings this year? >> by month
SELECT sum(new_listings) FROM rents WHERE period>='2025' GROUP BY period
--? Enquiries in Manchester in April >> what about Birmingham
SELECT sum(enquiries) FROM rents WHERE area_name='Birmingham' AND period='2025-04'
--? Average rent in Edinburgh
--? rent as a share of local wages
