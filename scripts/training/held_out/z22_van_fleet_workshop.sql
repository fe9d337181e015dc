-- today: 2025-06-03
CREATE TABLE vehicles AS SELECT 'VAN-'||(101+i) unit_no, pick(i,'m',['Ford','Mercedes','Renault','Vauxhall']) make, num(i,'y',2015,2022) model_year, pick(i,'f',['Diesel','Diesel','Electric','Petrol']) fuel_type, pick(i,'d',['Leeds','Bristol','Glasgow','Luton']) depot, (2025-model_year)*num(i,'o',11000,22000) odometer_miles, pick(i,'w',['Owned','Leased']) ownership, num(i,'p',22000,46000) list_price FROM range(60) t(i);
CREATE TABLE repair_jobs AS SELECT 'J'||(9000+i) job_no, 'VAN-'||(101+floor(rnd(i,'v')**1.5*60)::INT) unit_no, DATE '2023-06-01'+num(i,'d',0,730)::INT booked_in, if(booked_in>'2025-05-20' AND rnd(i,'o')<0.7,NULL,least(booked_in+num(i,'l',0,6)::INT,DATE '2025-06-01')) released, pick(i,'t',['Scheduled Service','Breakdown','Inspection','Accident Damage']) job_type, pick(i,'s',['Brakes','Tyres','Drivetrain','Electrical','Bodywork','Suspension']) component, pick(i,'g',['In-house','QuickFleet','Marsh Motors','AutoCare']) garage, num(i,'h',2,36)/4 labour_hrs, round(labour_hrs*if(garage='In-house',42,68),2) labour_cost, round(rnd(i,'p')**2*900,2) parts_cost, round(labour_cost+parts_cost,2) total_cost, if(rnd(i,'w')<0.12,'Y','N') under_warranty FROM range(1400) t(i);
--? How many vans do we have?
SELECT count(*) FROM vehicles
--? Total repair cost this year
SELECT sum(total_cost) FROM repair_jobs WHERE year(booked_in)=2025
--? jobs by garage
SELECT count(*) FROM repair_jobs GROUP BY garage
--? How many breakdowns last month?
SELECT count(*) FROM repair_jobs WHERE job_type='Breakdown' AND booked_in>='2025-05-01'
--? repair costs by depot
SELECT sum(total_cost) FROM repair_jobs JOIN vehicles USING(unit_no) GROUP BY depot
--? average labour hours on brakes
SELECT avg(labour_hrs) FROM repair_jobs WHERE component='Brakes'
--? Parts spend in 2024
SELECT sum(parts_cost) FROM repair_jobs WHERE year(booked_in)=2024
--? How long is a van off the road on average?
SELECT avg(released-booked_in) FROM repair_jobs
--? how many jobs are still open
SELECT count(*) FROM repair_jobs WHERE released IS NULL
--? Which van is our biggest money pit?
/*first*/ SELECT unit_no FROM repair_jobs GROUP BY 1 ORDER BY sum(total_cost) DESC
--? what have crashes cost us
SELECT sum(total_cost) FROM repair_jobs WHERE job_type='Accident Damage'
--? How many EVs do we run?
SELECT count(*) FROM vehicles WHERE fuel_type='Electric'
--? What share of jobs are done in-house?
/*among*/ SELECT avg((garage='In-house')::INT) FROM repair_jobs
--? percent of the fleet that's leased
/*among*/ SELECT avg((ownership='Leased')::INT) FROM vehicles
--? Labour as a share of total cost
/*among*/ SELECT sum(labour_cost)/sum(total_cost) FROM repair_jobs
--? breakdowns by month this year
SELECT count(*) FROM repair_jobs WHERE job_type='Breakdown' AND year(booked_in)=2025 GROUP BY month(booked_in)
--? Average job cost, Ford vs Mercedes
/*among*/ SELECT avg(total_cost) FROM repair_jobs JOIN vehicles USING(unit_no) WHERE make IN ('Ford','Mercedes') GROUP BY make
--? Did we spend more in May than in April?
/*among*/ SELECT sum(total_cost) FROM repair_jobs WHERE booked_in>='2025-04-01' GROUP BY month(booked_in)
--? 5 vans with the highest mileage
SELECT unit_no FROM vehicles ORDER BY odometer_miles DESC LIMIT 5
--? Which garage has the highest average job cost?
/*first*/ SELECT garage FROM repair_jobs GROUP BY 1 ORDER BY avg(total_cost) DESC
--? How many vans do we have? >> by depot
SELECT count(*) FROM vehicles GROUP BY depot
--? Total repair cost this year >> just tyres
SELECT sum(total_cost) FROM repair_jobs WHERE year(booked_in)=2025 AND component='Tyres'
--? How many breakdowns last month? >> what did they cost?
SELECT sum(total_cost) FROM repair_jobs WHERE job_type='Breakdown' AND booked_in>='2025-05-01'
--? What did we spend on fuel last month?
--? which driver has the most accidents
