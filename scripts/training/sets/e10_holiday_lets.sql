-- today: 2025-01-08
-- offers: false
CREATE TABLE cottage_months AS WITH a AS (SELECT p, m, p*100+m AS i, (DATE '2022-01-01'+to_months(m::INT))::DATE AS d FROM range(1,25) x(p), range(0,36) y(m)), b AS (SELECT *, day(last_day(d))-pick(i,'ow',[0,0,0,2,4,7]) AS av, num(p,'b',1,5) AS beds, 1-abs(month(d)-7.5)/7 AS season FROM a), c AS (SELECT *, floor(av*least(1,0.05+season*0.6+rnd(i,'o')*0.4))::INT AS n, round(45+beds*24+season*70+m*0.6+rnd(i,'r')*20,2) AS rate FROM b)
SELECT ['Gull','Bramble','Heron','Foxglove','Anchor','Willow'][1+p%6] || ' ' || ['Cottage','Barn','Lodge','House'][1+(p-1)//6] AS property, pick(p,'ar',['Cornwall','Lake District','Norfolk','Pembrokeshire']) AS area, pick(p,'own',['Trevelyan Estates','Mrs Ashby','J Pickering','Coastline Ltd','The Harpers']) AS owner, beds AS bedrooms, beds*2 AS sleeps, CASE WHEN rnd(p,'dg')<0.55 THEN 'Y' ELSE 'N' END AS pets_ok, CASE WHEN rnd(p,'ht')<0.35 THEN 'Y' ELSE 'N' END AS hot_tub, d AS month_start, av AS nights_avail, n AS nights_booked, ceil(n/4.5)::INT AS stays, CASE WHEN n>0 THEN rate END AS avg_nightly_rate, round(n*rate,2) AS gross_rent, round(n*rate*(0.15+num(p,'cm',0,2)*0.025),2) AS agency_commission, ceil(n/4.5)::INT*(35+beds*12) AS cleaning_cost, CASE WHEN rnd(i,'mt')<0.25 THEN num(i,'mc',40,900) ELSE 0 END AS maint_cost, pick(i,'cx',[0,0,0,1,1,2]) AS cancellations, CASE WHEN n>0 AND rnd(i,'rv')<0.85 THEN round(3.5+rnd(i,'rs')*1.5,1) END AS guest_score FROM c ORDER BY d,p;
--? gross rent by area last year
SELECT sum(gross_rent) FROM cottage_months WHERE year(month_start)=2024 GROUP BY area
--? how many properties do we look after
SELECT count(DISTINCT property) FROM cottage_months
--? nights booked at heron barn in august 2024
SELECT nights_booked FROM cottage_months WHERE property='Heron Barn' AND month_start='2024-08-01'
--? commission per year
SELECT sum(agency_commission) FROM cottage_months GROUP BY year(month_start)
--? who owns Gull Lodge
SELECT DISTINCT owner FROM cottage_months WHERE property='Gull Lodge'
--? cancellations in 2023
SELECT sum(cancellations) FROM cottage_months WHERE year(month_start)=2023
--? avg nightly rate by number of bedrooms
SELECT avg(avg_nightly_rate) FROM cottage_months GROUP BY bedrooms
SELECT sum(gross_rent)/sum(nights_booked) FROM cottage_months GROUP BY bedrooms
--? cleaning plus maintenance for last month
SELECT sum(cleaning_cost+maint_cost) FROM cottage_months WHERE month_start='2024-12-01'
/*among*/ SELECT sum(cleaning_cost),sum(maint_cost) FROM cottage_months WHERE month_start='2024-12-01'
--? which places take dogs
SELECT DISTINCT property FROM cottage_months WHERE pets_ok='Y'
--? how many nights went unsold in 2024
SELECT sum(nights_avail-nights_booked) FROM cottage_months WHERE year(month_start)=2024
--? what did we spend fixing things in cornwall
SELECT sum(maint_cost) FROM cottage_months WHERE area='Cornwall'
--? how long do guests stay on average
SELECT sum(nights_booked)/sum(stays) FROM cottage_months
--? how many of our lets are big enough for a party of 8
SELECT count(DISTINCT property) FROM cottage_months WHERE sleeps>=8
--? where are guests happiest, which property
/*first*/ SELECT property FROM cottage_months GROUP BY 1 ORDER BY avg(guest_score) DESC
--? occupancy in 2024
/*among*/ SELECT sum(nights_booked)/sum(nights_avail) FROM cottage_months WHERE year(month_start)=2024
--? our cut as a percentage of rent, by owner
SELECT sum(agency_commission)/sum(gross_rent) FROM cottage_months GROUP BY owner
--? what share of the rent comes in july and august
/*among*/ SELECT sum(gross_rent) FILTER (month(month_start) IN (7,8))/sum(gross_rent) FROM cottage_months
--? cleaning cost per stay
/*among*/ SELECT sum(cleaning_cost)/sum(stays) FROM cottage_months
--? do the ones with hot tubs charge more a night?
/*among*/ SELECT avg(avg_nightly_rate) FROM cottage_months GROUP BY hot_tub
/*among*/ SELECT sum(gross_rent)/sum(nights_booked) FROM cottage_months GROUP BY hot_tub
--? rent growth 2023 to 2024
/*among*/ SELECT sum(gross_rent) FILTER (year(month_start)=2024)/sum(gross_rent) FILTER (year(month_start)=2023)-1 FROM cottage_months
/*among*/ SELECT sum(gross_rent) FROM cottage_months WHERE year(month_start)>=2023 GROUP BY year(month_start)
--? cornwall or the lakes, which has better occupancy
/*among*/ SELECT sum(nights_booked)/sum(nights_avail) FROM cottage_months WHERE area IN ('Cornwall','Lake District') GROUP BY area
--? top 5 earners in 2024
SELECT property FROM cottage_months WHERE year(month_start)=2024 GROUP BY 1 ORDER BY sum(gross_rent) DESC LIMIT 5
--? which property has the lowest occupancy
/*first*/ SELECT property FROM cottage_months GROUP BY 1 ORDER BY sum(nights_booked)/sum(nights_avail)
--? owner with the most properties
/*first*/ SELECT owner FROM cottage_months GROUP BY 1 ORDER BY count(DISTINCT property) DESC
--? occupancy month by month last year
SELECT sum(nights_booked)/sum(nights_avail) FROM cottage_months WHERE year(month_start)=2024 GROUP BY month_start
--? rent for Willow House in 2024 >> and after commission?
SELECT sum(gross_rent-agency_commission) FROM cottage_months WHERE property='Willow House' AND year(month_start)=2024
--? total stays by area >> pet friendly only
SELECT sum(stays) FROM cottage_months WHERE pets_ok='Y' GROUP BY area
--? which property cost most in maintenance >> in 2022?
/*first*/ SELECT property FROM cottage_months WHERE year(month_start)=2022 GROUP BY 1 ORDER BY sum(maint_cost) DESC
--? how many bookings came through airbnb
--? what percent of guests are repeat visitors
