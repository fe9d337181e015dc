-- today: 2025-07-10
-- weight: 3
-- offers: false
CREATE TABLE homes AS SELECT 365000+i AS provider_id, ['Maple','Cedar','Willow','Oak','Birch','Aspen','Laurel','Magnolia','Juniper','Hawthorn','Linden','Alder','Sycamore','Chestnut','Poplar','Spruce','Holly','Rowan','Elm','Hazel'][1+i%20]||' '||['Grove','Ridge','Creek','Meadows','Court','Heights','Park','Springs'][1+(i//20)%8]||' '||['Care Center','Manor','Nursing and Rehab','Health Campus'][1+i//160] AS facility_name, pick(i,'c',['Franklin','Hamilton','Summit','Lucas','Butler','Stark','Lorain','Warren','Greene']) AS county, pick(i,'o',['For profit','For profit','Non profit','Government']) AS ownership, CASE WHEN ownership='For profit' AND rnd(i,'h')<0.7 THEN pick(i,'ch',['Evergreen Senior','Summerline','Heartwell','Beacon Living','Trillium']) END AS chain_name, num(i,'b',30,220) AS licensed_beds, round(licensed_beds*(0.6+rnd(i,'r')*0.38))::INT AS residents, CASE WHEN rnd(i,'z')>0.02 THEN least(5,num(i,'s',1,5)+(ownership='Non profit')::INT) END AS overall_stars, num(i,'st',1,5) AS staffing_stars, round(2.6+staffing_stars*0.25+rnd(i,'n'),2) AS nurse_hrs_per_resident_day, round(22+rnd(i,'t')*55,1) AS staff_turnover_pct, DATE '2023-09-01'+num(i,'d',0,665)::INT AS last_inspection_date, DATE '1975-01-01'+num(i,'l',0,17000)::INT AS first_licensed_date, floor(rnd(i,'df')**2*6*(6-coalesce(overall_stars,4)))::INT+CASE WHEN i=212 THEN 36 ELSE 0 END AS deficiencies, floor(rnd(i,'cp')**3*40)::INT AS complaints, CASE WHEN rnd(i,'f')<0.35 THEN num(i,'fc',1,4) ELSE 0 END AS fines_count, fines_count*num(i,'fa',1500,60000) AS fines_total_usd, CASE WHEN rnd(i,'a')<0.08 THEN 'Y' ELSE 'N' END AS abuse_flag, CASE WHEN rnd(i,'m')<0.85 THEN 'Y' ELSE 'N' END AS accepts_medicaid, CASE WHEN rnd(i,'mc')<0.3 THEN 'Y' ELSE 'N' END AS memory_care_unit FROM range(0,640) t(i);
--? How many nursing homes are in Franklin county?
SELECT count(*) FROM homes WHERE county='Franklin'
--? total fines by county
SELECT sum(fines_total_usd) FROM homes GROUP BY county
--? Average star rating by ownership
SELECT avg(overall_stars) FROM homes GROUP BY ownership
--? how many homes were inspected last month
SELECT count(*) FROM homes WHERE strftime(last_inspection_date,'%Y-%m')='2025-06'
--? How many beds does Heartwell have?
SELECT sum(licensed_beds) FROM homes WHERE chain_name='Heartwell'
--? number of one star homes
SELECT count(*) FROM homes WHERE overall_stars=1
--? Complaints against for profit homes in Summit
SELECT sum(complaints) FROM homes WHERE ownership='For profit' AND county='Summit'
--? How many people live in these places?
SELECT sum(residents) FROM homes
--? which home was written up the most?
/*first*/ SELECT facility_name FROM homes ORDER BY deficiencies DESC
--? How many homes can take dementia patients?
SELECT count(*) FROM homes WHERE memory_care_unit='Y'
--? Which operator struggles most to keep its workers?
/*first*/ SELECT chain_name FROM homes WHERE chain_name IS NOT NULL GROUP BY 1 ORDER BY avg(staff_turnover_pct) DESC
--? how much has Trillium paid in penalties?
SELECT sum(fines_total_usd) FROM homes WHERE chain_name='Trillium'
--? What share of homes accept Medicaid?
/*among*/ SELECT avg((accepts_medicaid='Y')::INT) FROM homes
--? occupancy rate by county
SELECT sum(residents)/sum(licensed_beds) FROM homes GROUP BY county
SELECT avg(residents/licensed_beds) FROM homes GROUP BY county
--? What percent of homes have been fined?
/*among*/ SELECT avg((fines_count>0)::INT) FROM homes
--? Do non profits have more nurse hours than for profits?
/*among*/ SELECT avg(nurse_hrs_per_resident_day) FROM homes WHERE ownership<>'Government' GROUP BY ownership
--? inspections per month this year
SELECT count(*) FROM homes WHERE year(last_inspection_date)=2025 GROUP BY month(last_inspection_date)
--? Average deficiencies, Hamilton vs Lucas
/*among*/ SELECT avg(deficiencies) FROM homes WHERE county IN ('Hamilton','Lucas') GROUP BY county
--? 5 homes with the biggest fines
SELECT facility_name FROM homes ORDER BY fines_total_usd DESC LIMIT 5
--? Which county has the lowest average rating?
/*first*/ SELECT county FROM homes GROUP BY 1 ORDER BY avg(overall_stars)
--? How many nursing homes are in Franklin county? >> how many of those are flagged for abuse?
SELECT count(*) FROM homes WHERE county='Franklin' AND abuse_flag='Y'
--? number of one star homes >> by ownership
SELECT count(*) FROM homes WHERE overall_stars=1 GROUP BY ownership
--? How many beds does Heartwell have? >> what about Summerline
SELECT sum(licensed_beds) FROM homes WHERE chain_name='Summerline'
--? What does a room cost per month?
--? How many resident falls were reported?
