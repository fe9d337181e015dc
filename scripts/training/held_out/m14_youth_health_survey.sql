-- today: 2014-01-15
CREATE TABLE students AS FROM rdataset('openintro/yrbss');
--? how many students took the survey
SELECT count(*) FROM students
--? students per grade
SELECT count(*) FROM students GROUP BY grade
SELECT count(*) FROM students WHERE grade IS NOT NULL GROUP BY grade
--? average weight by gender
SELECT avg(weight) FROM students GROUP BY gender
SELECT avg(weight) FROM students WHERE gender IS NOT NULL GROUP BY gender
--? average height of 16 year old boys
SELECT avg(height) FROM students WHERE age=16 AND gender='male'
--? How many never wear a helmet?
SELECT count(*) FROM students WHERE helmet_12m='never'
--? most common amount of sleep on a school night
/*first*/ SELECT school_night_hours_sleep FROM students GROUP BY 1 ORDER BY count(*) DESC
--? number of hispanic girls
SELECT count(*) FROM students WHERE hispanic='hispanic' AND gender='female'
--? tallest student's height
/*among*/ SELECT max(height) FROM students
--? which race has the highest average weight
/*first*/ SELECT race FROM students WHERE race IS NOT NULL GROUP BY 1 ORDER BY avg(weight) DESC
--? how many don't watch tv
SELECT count(*) FROM students WHERE hours_tv_per_school_day='do not watch'
--? avg strength training days in 12th grade
SELECT avg(strength_training_7d) FROM students WHERE grade='12'
--? median weight of Asian students
SELECT median(weight) FROM students WHERE race='Asian'
--? texting while driving breakdown
SELECT count(*) FROM students GROUP BY text_while_driving_30d
SELECT count(*) FROM students WHERE text_while_driving_30d IS NOT NULL GROUP BY text_while_driving_30d
--? how many students weigh more than 100 kg
SELECT count(*) FROM students WHERE weight>100
--? what percent were physically active all 7 days
/*among*/ SELECT avg((physically_active_7d=7)::INT) FROM students
/*among*/ SELECT count(*) FILTER(physically_active_7d=7)/count(*) FROM students
--? boys vs girls average active days
/*among*/ SELECT avg(physically_active_7d) FROM students WHERE gender IS NOT NULL GROUP BY gender
--? share of 9th graders who sleep 8 hours
/*among*/ SELECT avg((school_night_hours_sleep='8')::INT) FROM students WHERE grade='9'
/*among*/ SELECT count(*) FILTER(school_night_hours_sleep='8')/count(*) FROM students WHERE grade='9'
--? how does average height change with age
SELECT avg(height) FROM students WHERE age IS NOT NULL GROUP BY age
SELECT avg(height) FROM students GROUP BY age
--? percentage of students that are female
/*among*/ SELECT avg((gender='female')::INT) FROM students
/*among*/ SELECT count(*) FILTER(gender='female')/count(*) FROM students
--? difference in average weight between grade 12 and grade 9
/*among*/ SELECT avg(weight) FILTER(grade='12')-avg(weight) FILTER(grade='9') FROM students
/*among*/ SELECT avg(weight) FROM students WHERE grade IN('9','12') GROUP BY grade
--? correlation of height and weight
/*among*/ SELECT corr(height,weight) FROM students
--? how many did strength training on at least 3 days
SELECT count(*) FROM students WHERE strength_training_7d>=3
--? how many report more strength training days than active days
SELECT count(*) FROM students WHERE strength_training_7d>physically_active_7d
--? how many students didn't give their race
SELECT count(*) FROM students WHERE race IS NULL
--? how many always wear a helmet >> among 15 year olds
SELECT count(*) FROM students WHERE helmet_12m='always' AND age=15
--? average age in grade 10 >> grade 11?
SELECT avg(age) FROM students WHERE grade='11'
--? average weight of girls >> and their height
SELECT avg(height) FROM students WHERE gender='female'
--? what percent of students smoke
--? average weight by state
--? average GPA by hours of sleep
