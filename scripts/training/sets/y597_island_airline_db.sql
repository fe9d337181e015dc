-- today: 2025-10-03
-- weight: 3
CREATE TABLE routes AS SELECT i route_id,['Jersey','Guernsey','Dublin','Belfast','Amsterdam','Paris'][i] destination,[210,190,420,490,450,340][i] distance_km FROM range(1,7) t(i);
CREATE TABLE aircraft AS SELECT i aircraft_id,'G-ISL'||chr(64+i::INT) registration,['ATR 72','Dash 8','Embraer'][1+i%3] model,[70,78,88][1+i%3] seat_capacity FROM range(1,7) t(i);
CREATE TABLE captains AS SELECT i captain_id,['Jo Vale','Ian Roe','Mia Stone','Ned Platt','Uma Rao'][i] captain_name FROM range(1,6) t(i);
CREATE TABLE flights AS SELECT i flight_id,DATE '2024-01-01'+num(i,'d',0,638)::INT flight_date,pick(i,'r',[1,2,3,4,5,6]) route_id,num(i,'a',1,6) aircraft_id,num(i,'c',1,5) captain_id,CASE WHEN rnd(i,'s')<.04 THEN 'Cancelled' ELSE 'Flown' END status,CASE WHEN status='Flown' THEN num(i,'p',28,70) END pax,pax*num(i,'f',60,130) ticket_revenue,pax*num(i,'n',5,18) ancillary_revenue,CASE WHEN status='Flown' THEN num(i,'u',500,1400) END fuel_kg,CASE WHEN status='Flown' THEN floor(rnd(i,'l')**4*110) END dep_delay_min FROM range(1400) t(i);
CREATE VIEW _v AS SELECT *,flight_date d FROM flights JOIN routes USING(route_id) JOIN aircraft USING(aircraft_id) JOIN captains USING(captain_id);
--? ticket revenue last month
SELECT sum(ticket_revenue) FROM _v WHERE d>='2025-09-01'
--? Passengers by destination
SELECT sum(pax) FROM _v GROUP BY destination
--? How many cancelled flights this year?
SELECT count(*) FROM _v WHERE status='Cancelled' AND year(d)=2025
--? average delay to Dublin
SELECT avg(dep_delay_min) FROM _v WHERE route_id=3
--? fuel by aircraft model
SELECT sum(fuel_kg) FROM _v GROUP BY model
--? How many aircraft do we have?
SELECT count(*) FROM aircraft
--? Ancillary revenue on Paris in 2024
SELECT sum(ancillary_revenue) FROM _v WHERE route_id=6 AND year(d)=2024
--? How full are our planes?
/*among*/ SELECT sum(pax)/sum(seat_capacity) FROM _v WHERE status='Flown'
/*among*/ SELECT avg(pax/seat_capacity) FROM _v
--? how many people did we carry in August
SELECT sum(pax) FROM _v WHERE strftime(d,'%Y%m')='202508'
--? Which pilot runs latest on average?
/*first*/ SELECT captain_name FROM _v GROUP BY 1 ORDER BY avg(dep_delay_min) DESC
--? what did we make on extras this year
SELECT sum(ancillary_revenue) FROM _v WHERE year(d)=2025
--? what's our average fare
SELECT sum(ticket_revenue)/sum(pax) FROM _v
SELECT avg(ticket_revenue/pax) FROM _v
--? cancellation rate by destination
SELECT avg((status='Cancelled')::INT) FROM _v GROUP BY destination
--? What percent of flights are delayed over 15 minutes?
/*among*/ SELECT avg((dep_delay_min>15)::INT) FROM _v
/*among*/ SELECT count(*) FILTER(dep_delay_min>15)/count(*) FROM _v
--? fuel per passenger
SELECT sum(fuel_kg)/sum(pax) FROM _v
--? monthly passengers this year
SELECT sum(pax) FROM _v WHERE year(d)=2025 GROUP BY month(d)
--? Jersey vs Guernsey ticket revenue
/*among*/ SELECT sum(ticket_revenue) FROM _v WHERE route_id<3 GROUP BY route_id
--? average delay this year against last year
/*among*/ SELECT avg(dep_delay_min) FROM _v GROUP BY year(d)
--? top 3 destinations by ticket revenue
SELECT destination FROM _v GROUP BY 1 ORDER BY sum(ticket_revenue) DESC LIMIT 3
--? Which is our longest route?
/*first*/ SELECT destination FROM routes ORDER BY distance_km DESC
--? average delay to Dublin >> and Belfast
SELECT avg(dep_delay_min) FROM _v WHERE route_id=4
--? How many cancelled flights this year? >> by model
SELECT count(*) FROM _v WHERE status='Cancelled' AND year(d)=2025 GROUP BY model
--? Passengers by destination >> 2024 only
SELECT sum(pax) FROM _v WHERE year(d)=2024 GROUP BY destination
--? How many bags did we lose?
--? business class passengers last month
