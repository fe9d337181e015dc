-- today: 2024-12-11
-- weight: 3
-- offers: false
CREATE TABLE airports AS FROM (VALUES('OSL','Oslo','Norway','State',2),('BGO','Bergen','Norway','State',1),('TRD','Trondheim','Norway','State',1),('ARN','Stockholm','Sweden','State',3),('GOT','Gothenburg','Sweden','State',1),('NYO','Skavsta','Sweden','Private',2),('CPH','Copenhagen','Denmark','Private',3),('BLL','Billund','Denmark','Municipal',1),('AAL','Aalborg','Denmark','Municipal',2),('HEL','Helsinki','Finland','State',3)) t(apt_code,airport,country,ownership,runways);
CREATE TABLE traffic AS SELECT apt_code,2019+m//12 AS yr,m%12+1 AS mth,round(b*(.1+rnd(apt_code,'d')*.4)*(.9+r*.2))::INT AS pax_dom,round(b*.6*(.9+rnd(apt_code||m,'i')*.2))::INT AS pax_intl,pax_dom+pax_intl AS pax_total,round(pax_total/(95+r*25))::INT AS flights_sched,round(flights_sched*(.004+rnd(apt_code||m,'c')*.025))::INT AS flights_cancelled,round(flights_sched*(.1+rnd(apt_code,'l')*.1+r*.08))::INT AS flights_delayed_15m,round(8+rnd(apt_code,'l')*8+r*7,1) AS avg_delay_min,round(b*(.002+rnd(apt_code,'f')*.008)*(.8+r*.4),1) AS freight_t,round(pax_total/(.7+r*.18))::INT AS seats FROM (SELECT *,rnd(apt_code||m,'r') r,if(apt_code IN('OSL','ARN','CPH','HEL'),num(apt_code,'b',1500,2400),num(apt_code,'b',100,550))*1000*(1-.2*cos(m%12*pi()/6))*if(m BETWEEN 15 AND 29,.2,.9+m*.002) b FROM airports,range(71) t(m));
--? Passengers last month
SELECT sum(pax_total) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 AND mth=11
--? How many passengers did Oslo handle in 2023?
SELECT sum(pax_total) FROM traffic JOIN airports USING(apt_code) WHERE yr=2023 AND airport='Oslo'
--? passengers by country this year
SELECT sum(pax_total) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 GROUP BY country
--? Cancelled flights in July
SELECT sum(flights_cancelled) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 AND mth=7
--? Freight by airport in 2023
SELECT sum(freight_t) FROM traffic JOIN airports USING(apt_code) WHERE yr=2023 GROUP BY airport
--? international passengers at Copenhagen this year
SELECT sum(pax_intl) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 AND airport='Copenhagen'
--? Average delay at Bergen in 2024
SELECT avg(avg_delay_min) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 AND airport='Bergen'
--? How many airports are state owned?
SELECT count(*) FROM airports WHERE ownership='State'
--? Scheduled flights in Sweden last year
SELECT sum(flights_sched) FROM traffic JOIN airports USING(apt_code) WHERE yr=2023 AND country='Sweden'
--? domestic passengers 2022
SELECT sum(pax_dom) FROM traffic JOIN airports USING(apt_code) WHERE yr=2022
--? How many runways does Helsinki have?
SELECT runways FROM airports WHERE airport='Helsinki'
--? How full were the planes last month?
/*among*/ SELECT sum(pax_total)/sum(seats) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 AND mth=11
--? How much cargo went through Billund this year?
SELECT sum(freight_t) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 AND airport='Billund'
--? Cancellation rate by airport this year
SELECT sum(flights_cancelled)/sum(flights_sched) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 GROUP BY airport
--? What share of passengers were international in 2023?
/*among*/ SELECT sum(pax_intl)/sum(pax_total) FROM traffic JOIN airports USING(apt_code) WHERE yr=2023
--? percent of flights delayed last month
/*among*/ SELECT sum(flights_delayed_15m)/sum(flights_sched) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 AND mth=11
--? Norway's share of passengers in 2024
/*among*/ SELECT sum(pax_total) FILTER(country='Norway')/sum(pax_total) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024
--? Passengers per year
SELECT sum(pax_total) FROM traffic JOIN airports USING(apt_code) GROUP BY yr
--? Was 2023 traffic above 2019?
/*among*/ SELECT sum(pax_total) FROM traffic JOIN airports USING(apt_code) WHERE yr IN(2019,2023) GROUP BY yr
/*among*/ SELECT sum(pax_total) FILTER(yr=2023)-sum(pax_total) FILTER(yr=2019) FROM traffic JOIN airports USING(apt_code)
--? Stockholm vs Copenhagen passengers this year
/*among*/ SELECT sum(pax_total) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 AND airport IN('Stockholm','Copenhagen') GROUP BY airport
--? monthly cancellations in 2024
SELECT sum(flights_cancelled) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 GROUP BY mth
--? Top 3 airports by passengers in 2023
SELECT airport FROM traffic JOIN airports USING(apt_code) WHERE yr=2023 GROUP BY 1 ORDER BY sum(pax_total) DESC LIMIT 3
--? Which airport has the longest average delay?
/*first*/ SELECT airport FROM traffic JOIN airports USING(apt_code) GROUP BY 1 ORDER BY avg(avg_delay_min) DESC
--? Which country handles the most freight?
/*first*/ SELECT country FROM traffic JOIN airports USING(apt_code) GROUP BY 1 ORDER BY sum(freight_t) DESC
--? airport with the fewest flights last month
/*first*/ SELECT airport FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 AND mth=11 ORDER BY flights_sched
--? Passengers last month >> Denmark only
SELECT sum(pax_total) FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 AND mth=11 AND country='Denmark'
--? How many passengers did Oslo handle in 2023? >> and in 2020?
SELECT sum(pax_total) FROM traffic JOIN airports USING(apt_code) WHERE yr=2020 AND airport='Oslo'
--? Cancelled flights in July >> by airport
SELECT flights_cancelled FROM traffic JOIN airports USING(apt_code) WHERE yr=2024 AND mth=7
--? Which airline carries the most passengers?
--? Average fare from Oslo
