-- today: 2025-02-12
-- offers: false
CREATE TABLE contractors AS SELECT i AS contractor_id, ['Alder','Brightline','Castillo','Dunmore','Evergreen','Foxhall','Granite','Hartley'][1+i%8]||' '||['Builders','Construction','Home Services'][1+i%3] AS business_name, pick(i,'l',['Active','Active','Expired','Suspended']) AS license_status, pick(i,'c',['Salem','Keizer','Albany','Portland']) AS home_city FROM range(1,25) t(i);
CREATE TABLE permits AS SELECT 'BP'||(20000+i) AS permit_no, pick(i,'t',['Remodel','Electrical','Plumbing','Roofing','Solar','New Construction','Demolition']) AS permit_type, pick(i,'u',['Residential','Residential','Commercial','Industrial']) AS occupancy, pick(i,'w',['Downtown','Highland','Lansing','Morningside','Northgate','Sunnyslope']) AS ward, CASE WHEN rnd(i,'o')<0.88 THEN 1+floor(rnd(i,'c')**1.5*24)::INT END AS contractor_id, pick(i,'s',['Finaled','Issued','Issued','In Review','Denied','Withdrawn']) AS status, DATE '2022-06-01'+num(i,'d',0,940)::INT AS applied_dt, CASE WHEN status IN ('Finaled','Issued') THEN least(applied_dt+num(i,'g',2,CASE WHEN permit_type='New Construction' THEN 120 ELSE 40 END)::INT,DATE '2025-02-05') END AS issued_dt, num(i,'v',2000,60000)*CASE WHEN permit_type='New Construction' THEN 25 ELSE 1 END AS est_valuation, round(90+est_valuation*0.011,2) AS fees_paid, CASE WHEN permit_type IN ('Remodel','New Construction') THEN num(i,'q',200,6000) END AS sq_ft, CASE WHEN permit_type='New Construction' AND occupancy='Residential' THEN num(i,'h',1,12) ELSE 0 END AS units_added FROM range(1,1201) t(i);
CREATE TABLE inspections AS SELECT row_number() OVER (ORDER BY permit_no,j) AS inspection_id, permit_no, issued_dt+(j*12)::INT AS inspection_dt, pick(permit_no||j,'i',['Dana Whitlock','Omar Haddad','Luis Ferrer','Grace Kimura','Tom Beckett']) AS inspector, pick(permit_no||j,'r',['Pass','Pass','Pass','Fail','No Access']) AS result FROM permits, range(1,4) t(j) WHERE issued_dt+(j*12)::INT<DATE '2025-02-08' AND rnd(permit_no||j,'k')<0.6;
--? Permits issued in 2024?
SELECT count(*) FROM permits WHERE year(issued_dt)=2024
--? Total fees by permit type
SELECT sum(fees_paid) FROM permits GROUP BY permit_type
--? How many applications are still in review
SELECT count(*) FROM permits WHERE status='In Review'
--? average valuation of a commercial remodel
SELECT avg(est_valuation) FROM permits WHERE occupancy='Commercial' AND permit_type='Remodel'
--? inspections per inspector last month
SELECT count(*) FROM inspections WHERE inspection_dt BETWEEN '2025-01-01' AND '2025-01-31' GROUP BY inspector
--? list the contractors whose licence has expired
SELECT business_name FROM contractors WHERE license_status='Expired'
--? how many permits does Castillo Builders have
SELECT count(*) FROM permits JOIN contractors USING(contractor_id) WHERE business_name='Castillo Builders'
--? failed inspections on roofing jobs
SELECT count(*) FROM inspections JOIN permits USING(permit_no) WHERE result='Fail' AND permit_type='Roofing'
--? How long do people wait for a permit on average?
SELECT avg(issued_dt-applied_dt) FROM permits
--? how many new homes did we approve last year
SELECT sum(units_added) FROM permits WHERE year(issued_dt)=2024
SELECT count(*) FROM permits WHERE year(issued_dt)=2024 AND units_added>0
--? who's the toughest inspector
/*first*/ SELECT inspector FROM inspections GROUP BY 1 ORDER BY avg((result='Fail')::INT) DESC
/*first*/ SELECT inspector FROM inspections GROUP BY 1 ORDER BY avg((result='Pass')::INT)
--? how much did the city collect from solar
SELECT sum(fees_paid) FROM permits WHERE permit_type='Solar'
--? How many did we turn down in Highland?
SELECT count(*) FROM permits WHERE status='Denied' AND ward='Highland'
--? how many projects are worth over a million
SELECT count(*) FROM permits WHERE est_valuation>1000000
--? inspection pass rate
/*among*/ SELECT avg((result='Pass')::INT) FROM inspections
/*among*/ SELECT avg((result='Pass')::INT) FROM inspections WHERE result<>'No Access'
--? what percent of permits have no contractor on them
/*among*/ SELECT avg((contractor_id IS NULL)::INT) FROM permits
--? valuation per square foot for new construction
/*among*/ SELECT sum(est_valuation)/sum(sq_ft) FROM permits WHERE permit_type='New Construction'
/*among*/ SELECT avg(est_valuation/sq_ft) FROM permits WHERE permit_type='New Construction'
--? Downtown's share of fee income
/*among*/ SELECT sum(fees_paid) FILTER (ward='Downtown')/sum(fees_paid) FROM permits
--? did we get more applications in 2024 than 2023
/*among*/ SELECT count(*) FROM permits WHERE year(applied_dt) IN (2023,2024) GROUP BY year(applied_dt)
--? turnaround time, residential vs commercial
/*among*/ SELECT avg(issued_dt-applied_dt) FROM permits WHERE occupancy IN ('Residential','Commercial') GROUP BY occupancy
--? Does Omar do more inspections than Grace?
/*among*/ SELECT count(*) FROM inspections WHERE inspector IN ('Omar Haddad','Grace Kimura') GROUP BY inspector
--? top five contractors by project value
SELECT business_name FROM permits JOIN contractors USING(contractor_id) GROUP BY 1 ORDER BY sum(est_valuation) DESC LIMIT 5
--? which ward has the most demolitions
/*first*/ SELECT ward FROM permits WHERE permit_type='Demolition' GROUP BY 1 ORDER BY count(*) DESC
--? what kind of permit takes longest to issue
/*first*/ SELECT permit_type FROM permits GROUP BY 1 ORDER BY avg(issued_dt-applied_dt) DESC
--? applications per quarter in 2024
SELECT count(*) FROM permits WHERE year(applied_dt)=2024 GROUP BY quarter(applied_dt)
--? total valuation by ward >> just industrial
SELECT sum(est_valuation) FROM permits WHERE occupancy='Industrial' GROUP BY ward
--? how many inspections did Dana do in 2024 >> how many of those failed
SELECT count(*) FROM inspections WHERE inspector='Dana Whitlock' AND year(inspection_dt)=2024 AND result='Fail'
--? fees from electrical permits >> plumbing?
SELECT sum(fees_paid) FROM permits WHERE permit_type='Plumbing'
--? most common reason for failing an inspection
--? which architect submits the most plans
