-- today: 2024-10-02
-- weight: 3
CREATE TABLE facilities AS SELECT 100+i facility_id, ['Alder','Bayview','Cedar','Dunes','Elmwood','Foxhill','Granite','Heron','Iris','Jasper'][1+i%10]||' '||['Court','Park','Plaza','Springs','Terrace','Point'][1+i//10] facility_name, pick(i,'t',['Apartment','Hotel','Gym','School','Municipal']) facility_type, pick(i,'c',['Mesa Verde','Clayton','Redfield','Sunnyside']) city FROM range(60) t(i);
CREATE TABLE inspections AS SELECT 70000+i insp_id, 100+num(i,'f',0,59) facility_id, DATE '2022-01-01'+num(i,'d',0,1003)::INT insp_date, pick(i,'y',['Routine','Routine','Follow-up','Complaint']) insp_reason, pick(i,'p',['Alvarez','Chen','Okafor','Brandt','Singh']) inspector, num(i,'c',0,50)/10 free_chlorine_ppm, num(i,'h',68,82)/10 ph, floor(rnd(i,'v')**2*8)::INT violation_cnt, CASE WHEN free_chlorine_ppm<0.4 THEN 'CLOSED' WHEN violation_cnt>4 THEN 'FAIL' ELSE 'PASS' END result, CASE WHEN result<>'PASS' THEN num(i,'m',100,900) END fine_amt, num(i,'n',20,95) minutes_on_site FROM range(1300) t(i);
--? How many inspections last month?
SELECT count(*) FROM inspections JOIN facilities USING(facility_id) WHERE insp_date>='2024-09-01'
--? total fines this year
SELECT sum(fine_amt) FROM inspections JOIN facilities USING(facility_id) WHERE year(insp_date)=2024
--? How many hotel facilities are there?
SELECT count(*) FROM facilities WHERE facility_type='Hotel'
--? violations by city
SELECT sum(violation_cnt) FROM inspections JOIN facilities USING(facility_id) GROUP BY city
--? Average chlorine at gyms
SELECT avg(free_chlorine_ppm) FROM inspections JOIN facilities USING(facility_id) WHERE facility_type='Gym'
--? complaint inspections in 2023
SELECT count(*) FROM inspections JOIN facilities USING(facility_id) WHERE insp_reason='Complaint' AND year(insp_date)=2023
--? How many inspections did Chen do in July?
SELECT count(*) FROM inspections JOIN facilities USING(facility_id) WHERE inspector='Chen' AND strftime(insp_date,'%Y%m')='202407'
--? inspections by result
SELECT count(*) FROM inspections JOIN facilities USING(facility_id) GROUP BY result
--? What's the average fine?
SELECT avg(fine_amt) FROM inspections JOIN facilities USING(facility_id)
--? violations at Cedar Park
SELECT sum(violation_cnt) FROM inspections JOIN facilities USING(facility_id) WHERE facility_name='Cedar Park'
--? How many readings had pH above 7.8?
SELECT count(*) FROM inspections JOIN facilities USING(facility_id) WHERE ph>7.8
--? how many times did we shut a pool down?
SELECT count(*) FROM inspections JOIN facilities USING(facility_id) WHERE result='CLOSED'
--? How long does a visit usually take?
SELECT avg(minutes_on_site) FROM inspections JOIN facilities USING(facility_id)
SELECT median(minutes_on_site) FROM inspections JOIN facilities USING(facility_id)
--? What is the pass rate?
/*among*/ SELECT avg((result='PASS')::INT) FROM inspections JOIN facilities USING(facility_id)
--? pass rate by facility type
SELECT avg((result='PASS')::INT) FROM inspections JOIN facilities USING(facility_id) GROUP BY facility_type
--? What share of fines came from apartments?
/*among*/ SELECT sum(fine_amt) FILTER(facility_type='Apartment')/sum(fine_amt) FROM inspections JOIN facilities USING(facility_id)
--? violations per inspection in Clayton
SELECT avg(violation_cnt) FROM inspections JOIN facilities USING(facility_id) WHERE city='Clayton'
--? Fines year by year
SELECT sum(fine_amt) FROM inspections JOIN facilities USING(facility_id) GROUP BY year(insp_date)
--? monthly inspections this year
SELECT count(*) FROM inspections JOIN facilities USING(facility_id) WHERE year(insp_date)=2024 GROUP BY month(insp_date)
--? Do hotels pass more often than gyms?
/*among*/ SELECT avg((result='PASS')::INT) FROM inspections JOIN facilities USING(facility_id) WHERE facility_type IN ('Hotel','Gym') GROUP BY facility_type
--? violations 2022 vs 2023
/*among*/ SELECT sum(violation_cnt) FROM inspections JOIN facilities USING(facility_id) WHERE year(insp_date)<2024 GROUP BY year(insp_date)
--? Top 5 facilities by fines
SELECT facility_name FROM inspections JOIN facilities USING(facility_id) GROUP BY 1 ORDER BY sum(fine_amt) DESC LIMIT 5
--? Which inspector has the lowest pass rate?
/*first*/ SELECT inspector FROM inspections JOIN facilities USING(facility_id) GROUP BY 1 ORDER BY avg((result='PASS')::INT)
--? which pool has the most violations
/*first*/ SELECT facility_name FROM inspections JOIN facilities USING(facility_id) GROUP BY 1 ORDER BY sum(violation_cnt) DESC
--? Which city had the most inspections in 2023?
/*first*/ SELECT city FROM inspections JOIN facilities USING(facility_id) WHERE year(insp_date)=2023 GROUP BY 1 ORDER BY count(*) DESC
--? total fines this year >> just schools
SELECT sum(fine_amt) FROM inspections JOIN facilities USING(facility_id) WHERE year(insp_date)=2024 AND facility_type='School'
--? How many inspections last month? >> split by inspector
SELECT count(*) FROM inspections JOIN facilities USING(facility_id) WHERE insp_date>='2024-09-01' GROUP BY inspector
--? violations by city >> fines instead
SELECT sum(fine_amt) FROM inspections JOIN facilities USING(facility_id) GROUP BY city
--? How many swimmers got sick last year?
--? average water temperature at hotels
