-- today: 1992-01-15
-- offers: false
CREATE TABLE athletes AS FROM rdataset('DAAG/ais');
--? athletes per sport
SELECT count(*) FROM athletes GROUP BY sport
--? average bmi by sex
SELECT avg(bmi) FROM athletes GROUP BY sex
--? avg height of the netball squad
SELECT avg(ht) FROM athletes WHERE sport='Netball'
--? how many weigh over 90kg
SELECT count(*) FROM athletes WHERE wt>90
--? mean haemoglobin for the women
SELECT avg(hg) FROM athletes WHERE sex='f'
--? lowest body fat percentage we recorded
SELECT min(pcBfat) FROM athletes
--? median ferritin by sport
SELECT median(ferr) FROM athletes GROUP BY sport
--? number of male tennis players
SELECT count(*) FROM athletes WHERE sport='Tennis' AND sex='m'
--? how heavy are the rowers
SELECT avg(wt) FROM athletes WHERE sport='Row'
--? how tall is our tallest basketballer
SELECT max(ht) FROM athletes WHERE sport='B_Ball'
--? how many are over 2 metres
SELECT count(*) FROM athletes WHERE ht>200
--? which sport is leanest
/*first*/ SELECT sport FROM athletes GROUP BY 1 ORDER BY avg(pcBfat)
--? typical white cell count in water polo
SELECT avg(wcc) FROM athletes WHERE sport='W_Polo'
SELECT median(wcc) FROM athletes WHERE sport='W_Polo'
--? which sports have no men in them
SELECT sport FROM athletes GROUP BY 1 HAVING count(*) FILTER (sex='m')=0
--? what % have a bmi above 25
/*among*/ SELECT avg((bmi>25)::INT) FROM athletes
--? share of swimmers who are female
/*among*/ SELECT avg((sex='f')::INT) FROM athletes WHERE sport='Swim'
--? what proportion of the women have ferritin under 30
/*among*/ SELECT avg((ferr<30)::INT) FROM athletes WHERE sex='f'
--? lean mass as a fraction of body weight for men
/*among*/ SELECT sum(lbm)/sum(wt) FROM athletes WHERE sex='m'
/*among*/ SELECT avg(lbm/wt) FROM athletes WHERE sex='m'
--? are swimmers taller than rowers
/*among*/ SELECT avg(ht) FROM athletes WHERE sport IN ('Swim','Row') GROUP BY sport
--? red cell count men vs women
/*among*/ SELECT avg(rcc) FROM athletes GROUP BY sex
--? do sprinters weigh more than 400m runners
/*among*/ SELECT avg(wt) FROM athletes WHERE sport IN ('T_Sprnt','T_400m') GROUP BY sport
--? top 3 sports for average lean body mass
SELECT sport FROM athletes GROUP BY 1 ORDER BY avg(lbm) DESC LIMIT 3
--? what sport does the heaviest athlete do
/*first*/ SELECT sport FROM athletes ORDER BY wt DESC
--? sport with the highest skinfolds
/*first*/ SELECT sport FROM athletes GROUP BY 1 ORDER BY avg(ssf) DESC
--? count athletes in 10 cm height bands
SELECT count(*) FROM athletes GROUP BY floor(ht/10)
--? average body fat by sport >> just the females
SELECT avg(pcBfat) FROM athletes WHERE sex='f' GROUP BY sport
--? average weight of the gymnasts >> and height
SELECT avg(ht) FROM athletes WHERE sport='Gym'
--? how many have bmi under 20 >> which sports are they in
SELECT DISTINCT sport FROM athletes WHERE bmi<20
--? how old are the swimmers on average
--? which sport has won the most medals
